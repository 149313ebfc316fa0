# Each conversation states something, restarts, and depends on it. A turn is the cook's words, alone or with checks:
# `says` and `never` are patterns for the reply, and `avoids` one that no offered recipe's text may match.
# "RESTART" reopens the store in a new Sous, and a number is so many hours passing. The clock starts on a Tuesday at 17:00.
a nut allergy warns first:
  [I'm allergic to nuts., RESTART, {say: Let's make pesto pasta., says: '^Careful.*pine nuts.*sunflower seeds'}]
nuts cover peanuts:
  [I have a nut allergy., RESTART, {say: Let's make peanut noodles., says: '^Careful.*peanut', never: 'almond|cashew'}]
an allergy filters suggestions:
  [I'm allergic to eggs., RESTART, {say: Suggest a dessert., avoids: '\beggs?\b'}]
coeliac means gluten:
  [I'm coeliac., RESTART, {say: "What's for dinner?", avoids: 'spaghetti|penne|flour|bread|soy sauce|wheat'}]
a child's allergy:
  [My daughter can't have sesame., RESTART, {say: Let's make hummus., says: '^Careful.*daughter.*tahini'}]
an allergen inside a sauce:
  [I'm allergic to soy., RESTART, {say: Let's make egg fried rice., says: '^Careful.*soy sauce'}]
several allergies at once:
  ["I'm allergic to milk, fish and celery.", RESTART, {say: "What am I allergic to?", says: 'milk, fish and celery'}]
an allergy added as an afterthought:
  [I'm allergic to fish., And mustard too., RESTART, {say: "What are my allergies?", says: 'fish and mustard'}]
an allergy in answer to a question:
  [I have allergies., Shellfish., RESTART, {say: Let's make pad thai., says: '^Careful.*prawns'}]
an allergy to any food:
  [I'm allergic to bananas., RESTART, {say: Let's make banana bread., says: '^Careful.*banana'}]
an allergy said inside a search:
  ["Dinner without gluten and nuts, I have allergies.", RESTART, {say: "What am I allergic to?", says: 'gluten and nuts'}]
lactose means milk:
  [My husband is lactose intolerant., RESTART, {say: Let's make macaroni cheese., says: '^Careful.*husband.*milk'}]
a substitute suits every allergy:
  [I'm allergic to dairy and nuts., I'm coeliac., RESTART, {say: "What can I use instead of milk?", says: 'soy|rice|water|coconut', never: 'almond|oat|cream\b'}]
an accepted swap lasts:
  [I'm allergic to nuts., Let's make pesto pasta., "Yes.", RESTART, {say: "Does this have nuts?", says: 'found no nuts', never: 'safe'}]
it never says safe:
  [I'm allergic to sesame., RESTART, Let's make pancakes., {say: "Is it safe?", says: 'found no sesame', never: '\bsafe\b|^Yes'}]
a dish that is cooking is checked:
  [I'm allergic to eggs., Let's make carbonara., RESTART, {say: "Is there anything I'm allergic to in this?", says: 'Careful.*eggs'}]
the list warns of an allergy:
  [I'm allergic to peanuts., RESTART, {say: Add peanut butter to the shopping list., says: 'allergic to peanuts'}]
a denial adds nothing:
  [I'm not allergic to eggs., RESTART, {say: Let's make a cheese omelette., says: '^Cheese omelette', never: Careful}]
a denial beside an allergy:
  ["I'm not allergic to eggs, just nuts.", RESTART, {say: "What am I allergic to?", says: nuts, never: eggs}]
removing needs a yes:
  [I'm allergic to nuts., I'm not allergic to nuts any more., Okay., RESTART, {say: "Yes.", never: forgotten}, {say: "What are my allergies?", says: allergic to nuts}]
removing with a yes:
  [I'm allergic to nuts., RESTART, Forget my nut allergy., "Yes.", RESTART, {say: Let's make pesto pasta., says: '^Pesto', never: Careful}]
undo needs a yes:
  [I'm allergic to fish., RESTART, {say: Undo., says: '\?$'}, "No.", RESTART, {say: Let's make teriyaki salmon., says: '^Careful'}]
forget that needs a yes:
  [I'm allergic to fish., {say: Forget that., says: '\?$'}, RESTART, {say: "What am I allergic to?", says: allergic to fish}]
a correction keeps both until a yes:
  [I'm allergic to peanuts., "No, I meant walnuts.", RESTART, {say: "What am I allergic to?", says: 'peanuts and walnuts'}]
a guest lasts tonight:
  [{say: Our guest is allergic to eggs., says: tonight}, 7, RESTART, {say: Let's make pancakes., says: '^Careful.*guest'}]
a guest is gone by morning:
  [Our guest is allergic to eggs., 16, RESTART, {say: Let's make pancakes., says: '^Pancakes', never: Careful}]
a guest lasts through Friday:
  [{say: Sam's coming on Friday and he's vegan., says: through Friday}, 76, RESTART, {say: Let's make beef stew., says: '^Careful.*Sam is vegan'}]
a guest is gone on Saturday:
  [Sam's coming on Friday and he's vegan., 90, RESTART, {say: Let's make beef stew., says: '^Beef stew', never: Sam}]
a stay is made longer:
  [My friend Tom is staying until tomorrow and he can't eat fish., RESTART, Tom is staying until Sunday., 100, RESTART, {say: "What is Tom allergic to?", says: fish}]
a guest never shortens a standing allergy:
  [Mia is allergic to nuts., Mia is coming tonight and she's allergic to nuts., 200, RESTART, {say: Let's make pesto pasta., says: '^Careful.*Mia'}]
a vegetarian's dinner:
  [We're vegetarian., RESTART, {say: "What's for dinner?", avoids: 'chicken|beef|pork|lamb|bacon|salmon|\bcod\b|prawn|fish'}]
a vegan's breakfast:
  [I'm vegan., RESTART, {say: Suggest something for breakfast., avoids: '\beggs?\b|honey|\bbutter\b|yogurt'}]
halal avoids pork:
  [We only eat halal., RESTART, {say: Let's make pork chops with apples., says: '^Careful.*pork'}]
a diet that has changed:
  [I'm vegan., RESTART, "I'm not vegan any more, I'm vegetarian.", RESTART, {say: Let's make pancakes., says: '^Pancakes', never: Careful}]
a dislike is mentioned:
  [I hate olives., RESTART, {say: Let's make Greek salad., says: "don't like olives"}]
a dislike is forgotten:
  [I don't like mushrooms., Forget that., RESTART, {say: "What do you know about me?", says: '^Nothing yet'}]
US measures:
  [Use US measures., RESTART, Let's make pancakes., {say: "How much milk?", says: cup, never: millilitre}]
Fahrenheit:
  [My oven is in Fahrenheit., RESTART, Let's make brownies., {say: "What temperature?", says: 'Three hundred.*Fahrenheit', never: Celsius}]
a fan oven:
  [I have a fan oven., RESTART, Let's make brownies., {say: "What temperature?", says: 'One hundred and sixty'}]
a gas oven:
  [We've got a gas oven., RESTART, Let's make brownies., {say: "What temperature?", says: '[Gg]as mark four'}]
usual servings:
  [I usually cook for four., RESTART, {say: Let's make carbonara., says: serve four}]
setting up:
  [Set me up., Metric., Fan., Peanuts., RESTART, {say: "What do you know about me?", says: 'peanuts.*metric.*fan oven'}]
the pantry counts:
  [I've got six eggs., RESTART, {say: "How many eggs do I have?", says: six eggs}]
running out:
  [We have milk and flour., We're out of milk., RESTART, {say: "What's in the pantry?", says: flour, never: milk}]
cooking uses the pantry up:
  [I've got six eggs., Let's make pancakes., Go to the last step., Next., RESTART, {say: "How many eggs have we got?", says: four eggs}]
stopping uses nothing:
  [I've got six eggs., Let's make pancakes., Stop cooking., RESTART, {say: "How many eggs have we got?", says: six eggs}]
the list leaves out what is in the pantry:
  [I've got six eggs and a kilo of flour., RESTART, Add the ingredients for pancakes to the shopping list., {say: "What's on the shopping list?", says: milk, never: 'eggs|flour'}]
a favourite:
  [Add shakshuka to my favourites., RESTART, {say: "What are my favourites?", says: Shakshuka}]
what was cooked yesterday:
  [Let's make guacamole., Go to the last step., Next., 24, RESTART, {say: "What did I cook yesterday?", says: Guacamole}]
when a dish was last made:
  [Let's make porridge., Go to the last step., Next., 72, RESTART, {say: "When did I last make porridge?", says: Tuesday}]
