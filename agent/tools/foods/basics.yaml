rules:
  food: "[the|my|a|an|some|this|these] {food}"
  kept: "in (a|an) [airtight] (tin|jar|box|tub|container)|in (the|a|my) {place}|(at|on the) {place}|{place}"
  spoil: "(before|until) (it|they) {anything}"
  make: "cook|make|prepare|fix|heat|melt|do|{method}"
  safe: "safe|safe to eat|done|cooked|okay|ready"
  inside: "internal|safe|core|inside|safe internal|minimum"

explain_technique:
  - sentences:
      - "what (does|do) [the (word|term)|a|an] [to] {term} mean [in (cooking|baking|a recipe)|here|again]"
      - "what (does it|do you|do they) mean (by|to|when (it says|they say|you say) [to]) {term} [something|it|them] [in]"
      - "what is (meant by|the meaning of) {term}"
      - "(what is|what are|explain|define) [a|an] {term}"
      - "how (do|should|would) (i|we|you) [make|do] [a|an] {term}"
      - "how to {term}"
      - "how (much|big) is a {term}"
      - "what (does|do) {term} look like"
    examples:
      - i have no idea what deglazing is
      - never heard of blanching
      - what on earth is a bain marie
      - talk me through how to julienne
      - what is the technique for folding in egg whites
      - what is the right way to knead
      - how exactly am i supposed to sear it
      - teach me to dice an onion
      - i do not know how to braise
      - what do stiff peaks look like
      - what counts as a simmer
  - sentences: ["what does (that|this) [word|term] mean", "how do (i|you) do (that|this)"]
    when: [cooking]

compare_techniques:
  - sentences: ["[what is] the difference between [a|an] {term} and [a|an] {other}"]
    strict: true

kitchen_advice:
  - sentences: ["{question}"]
  - sentences: ["(can <i>|is it (safe|okay) to) eat raw ([cookie] dough|[cake] batter|egg|eggs|flour)"]
    arguments: {question: can i eat raw dough}

rescue:
  - sentences: ["[{anything}] (is|am|are) choking", "{anything} choking what do <i> do"]
    arguments: {problem: is choking}
  - sentences: ["{problem}"]
    examples:
      - how can i save this sauce
      - i think i have ruined the custard
      - something has gone wrong with my dough
      - can the soup be rescued
      - i went overboard with the seasoning
      - my gravy has turned out wrong how do i fix it
      - is there a way to fix a cake that went wrong

cooking_time:
  - sentences:
      - "how (long|many minutes|much time) (<should> (i|we|you)|to|does it take to|will it take to|will it take me to|do <i> need to|am i supposed to) (<make>) <food> [for]"
      - "how (long|many minutes|much time) (does|will) it take [for] <food> to (<make>)"
      - "how (long|many minutes|much time) (does|do|will|should) <food> (take|need|[(take|need|have) to] (<make>)) [for]"
      - "[what is] [the] (cooking|cook|prep|preparation|usual|baking|boiling|roasting) time (for|of) <food>"
      - "what is the time it takes to <make> <food>"
      - "how long [for|(<should> (i|we|you)|to) cook|do|does] <food> [take|need] in (the|a|an|my) {method}"
      - "[at] what [oven] temperature (for|(<should> (i|we|you)|to) <make>) <food> [at|on]"
  - sentences: ["(how (<should> (i|we|you)|to)|can (<i>|you)|is it (okay|safe) to) (reheat|warm up) (it|this|them|[the] leftovers) [later|tomorrow]"]
    arguments: {food: leftovers, method: reheat}
  - when: [not cooking]
    sentences: ["how long for (a|an) {food}"]
    cues:
      - '\b(how (long|many (minutes|hours)|much time)|time)\b.*\b(to|should i|do i) (cook|bake|grill|roast|boil|fry|microwave|steam|simmer)\b'
      - '\bhow (long|much time|quickly)\b.*\b(make|prepare) (a |an |some )?(?P<food>(?!it\b|th\w+\b)\w+( \w+){0,3})$'
      - '\b(cook|cooking|bake|baking|prep|preparation) time\b'
    food_cues:
      - '^(?!.*\bwait\b).*\bhow (long|many (minutes|hours)|much time)\b(?!.*\b(keeps?|lasts?|good|bad|fridge|refriger\w+|freez\w+|frozen for|fresh|spoil\w*|expir\w+|stored?|ruined|safe|eat|left|timer|table|seated|restaurant)\b)'
      - '\btakes? long\b|\bwhen\b.*\bout of the oven\b|^what time should i set\b'
    examples:
      - how many minutes in the oven for salmon
      - what sort of time does a whole turkey need
      - roughly how long is broccoli in the pan
      - how long should sausages stay under the grill
      - how much time should i allow for making a stew
      - when will a baked potato be cooked
      - how long does it take to make muffins
      - how long do lamb chops go in for
      - what is the usual cooking time on lentils
      - i am roasting a duck how long will that take
      - how long are meatballs meant to be in the oven
      - how long will it take me to prepare a quiche
      - what is the prep time on a risotto
      - how long to heat up leftover soup
      - how long is the salmon going to take
      - how long does it take for lentils to cook
      - how much time is needed to cook a duck
      - what length of time should muffins be in the oven
      - what time does it usually take to make a stew
      - how long do i need to put the potatoes in for
      - how long must a meatloaf stay in the oven
      - if the oven is at two hundred how long do i cook the chops
      - how long will it take to get a turkey cooked
      - for how many minutes are you meant to fry onions
      - how long does a pie need to be in the oven
      - what is the right amount of time to cook crab
      - tell me how long noodles take to cook
      - how long until the bacon is cooked
      - how long should i leave the sausages in the pan
      - at three fifty degrees how long do scones bake

safe_temperature:
  - sentences: &inside
      - "[what is] [the|a] (<inside>) [cooking] (temperature|temp) [(for|of) <food>]"
      - "[at] what [<inside>] (temperature|temp) (is|are) (<food>|it) (done|safe|cooked|cooked through|safe to eat) [at]"
      - "what (<inside>) (temperature|temp) (should|does|do|must) (<food>|it) (be|reach|need|need to be|get to)"
      - "what (temperature|temp) (should|does|do|must) <food> [need to|have to] (reach|get to|get up to|hit|be inside|be in the middle|be cooked to)"
      - "how hot (should|must|does|do) (<food>|it) (be|need to be|have to be|get) (inside|in the middle)"
      - "what (temperature|temp) is [medium] (rare|well done|medium) [inside|in the middle]"
      - "(is|are) (<food>|it|they) <safe> at {reading}"
      - "the (thermometer|probe) (says|reads|is (at|showing|reading)) {reading}"
      - "is {reading} (<safe>|[hot] enough) [for <food>]"
      - "(<food>|it|the thermometer) (is|are|reads|says) [at|reading] {reading} [inside|in the middle] (is (it|that)|are they) (<safe>|[hot] enough)"
    examples:
      - what should the meat thermometer read for turkey
      - how many degrees in the centre before pork is safe
      - what reading on the probe means the chicken is cooked
      - to what temperature do i cook burgers so nobody gets ill
      - is sixty degrees inside safe for salmon
  - {sentences: *inside, when: [cooking]}

keeping_time:
  - sentences:
      - "how (long|many days) (does|do|will|would|can) (<food>|<it>) (keep|last|stay (good|fresh)|be kept|be stored|stay|sit) [for] [<kept>] [<spoil>]"
      - "how (long|many days) (can|could|should) (i|we|you) (keep|store|leave|have) (<food>|<it>) [for] [<kept>] [for] [<spoil>]"
      - "how (long|many days) (is|are) <food> (good|safe|okay) [for] [<kept>] [for]"
      - "[{anything}] <food> [has been|have been|that has been|sitting] in (the|my) {place} (since|for) {anything} (is it|are they|can <i>|should <i>) [still] (safe|okay|good|fine|eat|use) [{anything}]"
      - "can (i|we|you) (keep <food> <kept>|leave <food> (in|on|at) [the|a|my] {place})"
      - "how (<should> (i|we|you)|to) (store|keep) (<it>|them|these|[the] leftovers)"
      - "(does|will|do) (it|this|they|these) keep [well]"
      - "[what is] [the] shelf life (of|for) <food> [<kept>]"
      - "when (does|do|will) <food> (expire|go (off|bad)|spoil)"
      - "([how long] can (i|we|you)|is it (okay|alright|safe|possible) to) {place} (<food>|<it>) [for]"
      - "(does|do|will) (<food>|<it>) {place} [well|okay|alright]"
    cues: ['^(how|where) (do|should|to) (i |you |we )?store (?P<food>\w+( \w+){0,2})$']
    food_cues: ['\b(go(es|ne)? (bad|off)|spoil\w*|expir\w+|shelf life|still (good|okay|safe|fresh|edible))\b']
    examples:
      - is the soup from three days ago still okay to eat
      - this salmon has been in the fridge since the weekend is it safe
      - i opened the cream last week can i still use it
      - would week old rice make me ill
      - how many days have i got before the mince turns
      - has my yogurt gone off by now
      - when is the butter going to be past it
      - how long until an opened jar of pesto goes bad
      - what sort of expiry does bacon have
      - what would the expiration date be on sour cream
      - sausages go off after how many days
      - lettuce stays fresh in the fridge for how long
      - what is the longest i could leave lasagne in the refrigerator
      - for how long is it okay to leave cooked fish in the fridge
      - how long can soup be in the fridge and still be good
      - how much time have i got until the frozen prawns go bad
      - how long should i expect a cabbage to stay good
      - i put some meatballs in the fridge on wednesday are they safe to eat
      - there has been a quiche in my fridge since last week can i eat it
      - would it be okay to eat noodles that were made on sunday
      - am i going to get food poisoning from last week's chilli
      - do you reckon the ham i bought ten days ago is still good
      - is the takeaway from the other night still edible
      - has the rice i cooked on tuesday gone bad
      - how long before bread is no longer any good
      - is it too late to eat the steak in the back of the fridge
      - at what point do i have to throw out leftover turkey
      - how many months is mince good for in the freezer
      - does cheese spoil in the refrigerator after two weeks
      - how soon do strawberries spoil
      - what is the longest sausages can stay frozen
      - are these mushrooms from thursday still any good
      - how long before the ham expires
      - by when should i use up the turkey
      - what is the use by time on opened hummus
      - i left the stew out overnight can we eat it
      - can i still eat the curry that has sat in the refrigerator for five days
      - how long is it safe to store lamb in the freezer
      - is there a limit to how long cake can be refrigerated

  - {sentences: ["can (i|we|you) leave <food> {place}"], when: [not cooking]}
nothing:
  - examples:
      - how long does a phone battery last
      - when does my passport expire
      - how long does it take to get to the station
      - what does inflation mean
      - how do i fix a flat tyre
      - what is the temperature outside
      - how long will the film last
