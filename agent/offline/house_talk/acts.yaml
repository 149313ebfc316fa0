# Examples of each act. Words are masked before they are compared: "pasta" stands for any dish, or any run of foods with
# their amounts, "vegan" for any diet, "calories" for any nutrient, "four" for any other figure and "aldi" for any shop.
cost: [what is the outlay,
  what would pasta set me back, how much am i looking at for pasta, what is that going to come to, how much is that,
  what would i spend on pasta, is pasta expensive to make, what does pasta work out at, how much for all of it,
  what is the bill if i get everything for pasta, and what does that cost, how much is it now, what is the total now,
  give me a price for pasta, can i afford pasta, what will the list cost me, how much will the shopping be, price it up,
  what would it come to for four, how much to feed four with pasta, what are we up to money wise, is that dear, what is the damage,
  what do aldi charge for pasta, how much have i racked up, what does the plan cost, tot it up,
  how much money will i need for the shop, what is pasta selling for, would pasta break the bank, so what is the price now,
  how much would i be paying for those, what does the week come to, is it a pricey one, how much altogether,
  what is it all adding up to, how pricey is pasta, what am i going to be paying, how much does that lot come to,
  what is the going rate for pasta, how much will it be for four of us, what would that be at aldi, is pasta cheap to do,
  how much does that make it, what sort of money is pasta]
cost_each: [what is that each, how much is that a head, what does pasta cost per person, and per portion,
  what does it work out at a plate, how much for each of us, what is that by the kilo, what is the unit price, how much a pound is it,
  price per serving of pasta, split between four what is that each, how much does that make it per head, what is it a litre,
  what would one portion cost, how much is it weight for weight]
dearest: [what is the most expensive thing on it, which item costs the most, what is the dearest thing on the list,
  which is the priciest, what is pushing the price up, where is the money going, which of them is most expensive,
  what is the biggest cost in pasta, what is the dear bit, why is it so much, what am i spending most on, which costs more,
  what is costing so much, which ingredient is the dearest, what is the costliest one there, which of those is the most money]
cheapest: [what is the cheapest item on the list, which of them costs least, which one is the cheapest, which is less money,
  what is the least expensive thing there, which of these is easiest on the wallet, which works out cheaper,
  what costs the least out of those, which is the best value, which would cost me least, what is the cheapest thing there,
  which of those is the bargain, which is cheapest to make]
cheaper_than: [is pasta cheaper, would pasta cost less, is pasta any less expensive, is pasta cheaper than pasta,
  would i save by having pasta instead, does pasta work out cheaper than that, how does pasta compare on price, is pasta dearer,
  what is the difference in price, how much cheaper is it, by how much, how much would i save, which costs less pasta or pasta,
  is pasta more expensive than that, does pasta come in cheaper, would pasta be less, is pasta better value,
  what about pasta is that cheaper, is there much in it pricewise]
economise: [how can i bring the price down, can it be done for less, that is too much money how do i cut it, any way to save on that,
  how do i make pasta cost less, where could i economise, could i get the cost lower, can we knock a bit off that,
  how would i do it on the cheap, is there a way of getting it down a bit, how could i get the cost down, how do i get that lower,
  that is a bit steep, what could i change to spend less, can you make it come to less]
nutrition: [how many calories in pasta, how fattening is pasta, what about the calories, how much calories has it got,
  is pasta high in calories, is that healthy, how bad for me is pasta, what is the calories like, is it heavy on calories,
  would pasta ruin my diet, how many calories a portion, is there much calories in that, what is pasta like nutritionally,
  and calories wise, how about calories in pasta, is pasta good for you, will it make me put on weight, how much calories is in it,
  has pasta got a lot of calories, what are the calories on that, how many calories would that be, is pasta low in calories,
  how healthy is that one]
healthier: [which has more calories, which of them has less calories, which one is healthier, is pasta healthier,
  which is lower in calories, does pasta have more calories than pasta, which is better for me, which is the lightest,
  is pasta less fattening, which of those has the most calories, is pasta any better for you, how do they compare for calories,
  which has got more calories in it, which is less fattening, is pasta lighter, has pasta got less calories,
  which is the healthiest of them]
time: [how long will pasta take me, is it a quick one, how much time do i need for that, will it be ready in four minutes,
  does pasta take ages, is that slow to make, how long from start to finish, have i got time to make pasta, when would it be ready,
  how quick is pasta, what is the cooking time on that, how long would that be, is pasta a long job, can it be done in four minutes,
  how long am i looking at for pasta]
quickest: [which is the fastest to make, which of them takes least time, which would be ready soonest, what is quickest out of those,
  which is quicker, which can i get on the table first, which one is fastest, which takes the shortest time]
effort: [is pasta tricky, is it a faff, could a beginner manage that, how much work is pasta, is that one simple, is there much to it,
  would i struggle with pasta, which is the least effort, is it hard to do, is pasta going to be a pain to make,
  is that a lot of bother, is pasta beyond me, how difficult is pasta, is it complicated]
servings: [how many will pasta feed, is that enough for four, how many portions do i get out of it, will it stretch to four of us,
  how many does it make, how many people is pasta meant for, would that do four people, how many does that do,
  is there enough for four, how far will pasta go, how many is that for, does it serve four]
ingredients: [what goes into pasta, what has it got in it, what is pasta made out of, run through what is in that,
  what sort of things are in pasta, what does it use, read me what goes in, what does the recipe for pasta call for,
  what is in that one, what do you put in pasta, and what goes in it, what are the ingredients, what is it made with]
needs: [what would i have to buy for pasta, have we got the stuff for pasta, do i have what it takes to make that,
  what am i short of for it, can i make pasta with what we have in, do we have any of those things, is there anything i lack for pasta,
  what do i still need for that, would i need to go shopping for it, have i got all of that, are we missing anything for pasta,
  could i do pasta without a trip to the shop, do i have the makings of pasta, how much of that do we already have,
  what would i have to go out and get for pasta, have we got the bits for it, what do i need for that,
  what do i need to buy to make it, is there anything i would need to get, what have i not got for it]
describe: [about pasta, more about pasta, what is pasta like, say more about that, pasta sounds nice, i like the sound of pasta,
  what is that one, describe pasta, pasta could be good, i am leaning towards pasta, go on about pasta, that one appeals,
  i like the look of pasta, pasta looks good, let me hear about pasta, pasta might do, what is the story with pasta,
  pasta sounds tasty]
favourite: [save that one, keep pasta for another day, bookmark it, remember that recipe for later, hang on to that one,
  that is a keeper, put pasta in my favourites, star that recipe, keep that recipe, i want to come back to that one, save pasta,
  make a note of that recipe, add it to my saved recipes]
suits: [what is wrong with pasta for him, what is the problem with pasta,
  is pasta okay for her, would pasta make him ill, can my son eat that, is pasta off the menu, is pasta a no no,
  will pasta disagree with my wife, is that going to be a problem for anyone, would he react to pasta, are we alright with pasta,
  is it safe for everyone, do i have to avoid pasta, is pasta ruled out, could she manage pasta, would pasta upset my stomach,
  is there anything in it we can not have, has it got any of those in it, does it have any of that in, is pasta allowed,
  is pasta vegan, would pasta suit a vegan, is that okay for a vegan, could a vegan eat it, is it still vegan,
  is the list okay for a vegan, is everything on the list vegan, is there anything on the list he should not eat,
  is all the shopping safe for her, anything on there that is not vegan, will the plan work for a vegan, does pasta count as vegan,
  can i give pasta to someone vegan, pasta is fine for him is not it, should she steer clear of pasta, would pasta be dangerous,
  is pasta bad for her, can he have that, can everyone have pasta, will that be okay for them, has that got either of those in,
  is pasta out of the question, is pasta something i should avoid, would a vegan be okay with all that,
  is there anything on the shopping list i must not have, is any of it a problem for my son, does that work for a vegan]
contains: [is there pasta in pasta, does pasta have pasta in it, has that got pasta in, any pasta in it, how about pasta in pasta,
  pasta has not got pasta in has it, there is no pasta in that is there, is pasta made with pasta, would i find pasta in pasta,
  do they put pasta in pasta, anything with pasta in it on the list, does anything on there contain pasta,
  is there pasta hidden in the shopping, do any of them use pasta, i hope there is no pasta in it, check it for pasta]
make_without: [how do i make it safe for her, can it be done without, how could i change it so he can have it,
  is there a way to make it so she is okay, what would i have to swap, could i adapt it, can i leave that out of it,
  is it any good without pasta, can pasta be made without pasta, how do i make pasta vegan, could it be made vegan,
  what would i need to change so it does not, any way of making it so he can have some, can i do a version she could eat,
  could you make it without them, what would it take to make that safe, how do i get round that, can i make it without pasta]
recall: [who can not eat what, what was it she can not have, what did i tell you about my son, remind me what he is allergic to,
  what is it tom avoids, which allergies do you know about, who has the allergy, what are the dietary requirements,
  what do we have to be careful of, what did i say she was, who was the vegan, go over everyone's restrictions,
  is anybody allergic to anything, what diets have you got down for us, what is he allergic to again, what can she not eat,
  tell me again who avoids what, what was tom's diet]
avoids: [pasta makes my son really poorly, my wife ends up in hospital with pasta, keep pasta well away from him,
  pasta is dangerous for my daughter, she goes into shock with pasta, i react badly to pasta, never give tom pasta,
  pasta plays havoc with my stomach, he has to stay clear of pasta, my mum and pasta do not mix, pasta sets her off,
  i have been told no more pasta, our guest has a thing about pasta, pasta is strictly off the table for me,
  even a trace of pasta is too much for him, my body can not cope with pasta, make sure nothing has pasta in for my son,
  pasta gives my mum terrible wind, pasta gives me a bad stomach, my son is really bad with pasta, pasta does awful things to me,
  she nearly died from pasta, he comes up in blotches after pasta, i can not go near pasta, pasta is a big no for my daughter]
add: [and while you are at it pasta,
  stick pasta on, put pasta down, we need pasta, get pasta next time, better get pasta in, pasta wants buying,
  put pasta on the list for next week, add it then, pop that on too, add those, write that down, yes put them on the list,
  remind me about pasta when i am at the shop, we could use pasta, i must pick up pasta tomorrow, add pasta tomorrow,
  pasta needs to go on the list, chuck pasta on there while you are at it, grab pasta for the weekend, make sure i buy pasta,
  can i have pasta on the list, do not forget pasta, we will be wanting pasta, pasta for the next shop, i want to buy four of those,
  time to restock pasta, put four of them down, next time i am out i should get pasta, add pasta as well, and pasta too,
  we are going to need more pasta, get me pasta when we next shop, i need to remember pasta, put pasta on for me,
  stick that on the list, add four of those to the list, we should get some of that, can you note down pasta, pick up pasta]
shop_for: [get the shopping for that, add whatever is missing, put the rest on the list, add what we have not got,
  list the things i need for pasta, buy the bits for pasta, add the remaining ingredients, shop for it,
  put everything for pasta on the list, add the stuff for that to my shopping, write down what is left to get for it,
  lets have pasta on friday, pencil pasta in for tomorrow, put pasta on the menu for monday, we will do that one tomorrow night,
  add pasta to the plan, put pasta down for sunday dinner, i will cook that later in the week, shift pasta to monday,
  add what is left to the list, sort the shopping for it, get what i need for that, put the missing things on the list,
  add all that to the list, add the ingredients, stick its ingredients on my list, buy whatever it needs, lets have that tomorrow,
  we are having pasta on saturday, make it tuesday instead]
remove: [take pasta off, we do not need pasta after all, scrub pasta, get rid of that one, lose that, drop pasta from the list,
  i have changed my mind about pasta, cancel pasta, take those back off, no need for pasta, pasta can come off,
  do not bother getting pasta, strike that from the list, leave pasta off, delete that item, i did not mean to add pasta,
  we can do without pasta this week, do not add pasta, skip pasta this time, pasta can go, leave that out,
  i do not think we need pasta, we do not need pasta, take that one off, scratch that one, forget pasta, knock pasta off, remove it,
  i do not want pasta any more, scrap pasta, lose pasta from there, cut pasta]
amount: [make that four, four please, make pasta four, change it to four, i want four of them, better make it four, four should do,
  up that to four, just four will be enough, put it down as four, i only need four, lets say four, bump pasta up to four,
  cut pasta down to four, four of those rather, make it four of those, can you make that four, change pasta to four, i meant four,
  four would be better, we need four]
more: [add another one, and four more, four more of those, one more, add an extra one, another four please, get four extra]
fewer: [take one off, four fewer, one less, knock four off, remove four of them]
bought: [i have picked up pasta, pasta is in the trolley, got pasta, that is pasta done, i bought pasta this morning,
  i managed to get pasta, my husband brought pasta home, pasta is in the bag, we got pasta at aldi, i have got that one now,
  just been and fetched pasta, pasta has been bought, i picked up pasta on the way home, we have bought pasta, i grabbed pasta,
  pasta is sorted, cross off pasta, i have got pasta now]
listed: [did i put pasta on already, is pasta down, have i written pasta down, did pasta make it on, is that on there,
  did i remember pasta, are we getting pasta, was pasta on the list, how many pasta did i ask for, have you got pasta down,
  am i meant to be buying pasta, did i mention pasta, do we need pasta, did pasta stay on, is pasta already on there,
  have i added pasta, did you get pasta down, do i need to buy pasta]
read_list: [what is on there, read me what we have so far, what have i put down, run through the list, what are we buying,
  what is left to get, go over it again for me, what does the list say, how is the list looking, what am i getting at the shop,
  give me the whole list, what else was on it, read it all out, what is on it now, what have we got on there, read that back,
  what is on the list so far, tell me what is down, what do we need]
clear_list: [wipe the list, start the list again, get rid of everything on it, scrap the lot and start over, empty it,
  lets begin a fresh list, bin the whole list, clear it all off, wipe it, delete everything on the list, take it all off,
  start from scratch, throw the list away]
have: [we have plenty of pasta, there is pasta in the cupboard, i have got pasta in, we are fine for pasta,
  i found pasta at the back of the fridge, we have pasta i think, there is still pasta left over, i already have pasta,
  my neighbour gave us pasta, the freezer is full of pasta, we have got pasta knocking about, pasta we have,
  there is pasta in the fridge, we have loads of pasta, i do have pasta, we still have pasta, i have pasta at home,
  we are okay for pasta]
out: [we are clean out of pasta, pasta is finished, that was the last of pasta, i have used up pasta, there is no pasta left,
  pasta has gone bad, throw pasta away it is off, the kids ate all pasta, i had to bin pasta, pasta is past it, we have none of pasta,
  not a scrap of pasta in the house, pasta is out of date so i chucked it, pasta has turned, pasta has gone off, we have no more pasta,
  i finished pasta, pasta is all gone, chuck pasta it is mouldy, we ran out of pasta, pasta went in the bin, i have thrown pasta out]
low: [we are getting low on pasta, pasta is nearly gone, there is hardly any pasta left, not much pasta left,
  we are down to the last bit of pasta, pasta is running out, pasta will not last the week, pasta is nearly finished,
  we are almost out of pasta, we are short of pasta, only a little pasta left, we are nearly out of pasta]
in_stock: [have we any pasta in, is there pasta in the house, did we finish pasta, how are we for pasta, how much pasta is left,
  do you know if we have pasta, have i still got those, what is in the cupboards, what have we got in, what food is left,
  are we out of pasta, is there any of that at home, what is left in the house, do we still have pasta, have we run out of pasta,
  how many pasta have we got, got any pasta left]
substitute: [what can stand in for pasta, i have no pasta what else would do, what do i use if i can not get pasta,
  anything i can swap for pasta, what would replace pasta in pasta, is there an alternative to pasta,
  the recipe says pasta but i only have pasta, it calls for pasta and all i have is pasta, no pasta so would pasta do,
  what if i have no pasta either, and if i am out of that too, what is the next best thing to pasta,
  i am out of pasta what can go in its place, what can i use instead of pasta, is there something i can use for pasta,
  what else works instead of pasta, i have not got pasta what will do, the recipe wants pasta and i have pasta,
  what is a good swap for pasta, how do i manage without pasta]
only_have: [what if all i have is pasta, i only have pasta, would pasta do the job, could i use pasta for that,
  can i get by with pasta, what if i used pasta, will pasta work instead, could i manage with pasta, what about if i use pasta,
  all i have got is pasta, is pasta any good instead]
how_much_instead: [how much would i need, how many should i use, how much of that do i put in, is it the same quantity,
  what amount of it, do i use as much, how many would it take, how much of it, and how much, how much do i need of that]
read_plan: [what are we eating on monday, what is on tuesday, what is the plan again, how does the week look,
  what have we got lined up, what is for dinner on thursday, what did we decide for this week, what is on the menu this week,
  go through the meals again, which dinners are planned, what was friday, what is happening on thursday, what is left on the plan,
  what am i cooking tomorrow, read me the week, remind me of the plan]
replan: [swap it, change that one,
  i do not fancy monday's, change wednesday, something else on thursday, i am not keen on pasta swap it,
  can we have something different for tuesday, replace pasta with something else, not pasta again, redo friday's dinner,
  pick another for that night, swap monday for something with pasta, not keen on saturday, i do not want pasta on monday,
  give me a different one for friday, swap pasta for something with pasta, i do not like tuesday, change pasta to something vegan]
unplan: [we are out on friday so drop that, cancel tuesday's dinner, take pasta out of the plan, we will not be home on monday,
  no need to cook on thursday, forget wednesday, we are not having pasta this week after all, we are away on sunday, scrap thursday,
  drop monday's meal, we are going out on saturday, skip friday, take wednesday off the plan]
order: [i want to do an order with aldi, lets get a delivery from aldi, start a shop at aldi, can we order online from aldi,
  get that delivered, have it all brought to the house, order the lot for me, can aldi deliver the list, turn that into an order,
  get it sent round from aldi, can you have that delivered, i would like to order from aldi, put all that in the basket, order it]
another: [show me some others, none of that appeals, not feeling those, what other options are there, give me some more to choose from,
  i am not keen on any of them, try again, keep looking, nothing there i fancy, not that one, got anything better,
  give me some different ones, what else have you got, no something else, any more ideas, none of those thanks, i do not fancy those]
again: [and pasta, what about pasta, how about pasta then, and for pasta, same question for pasta, and with pasta, is pasta any better,
  is pasta the same, what if it was pasta, and for pasta in pasta, now pasta, and if it is for four, what about for four people,
  or pasta, does that go for pasta too, is pasta any different, and the others, what about the other ones]
search: [what is good for the four of us tonight, what shall we eat, what can i make with pasta, find me something with pasta,
  i fancy pasta, any recipes for pasta, something vegan for dinner, give me an idea for pasta, what can i cook for a vegan,
  i have pasta what can i do with it, i need to use up pasta, what could i feed them, suggest something cheap,
  something quick with pasta, what goes with pasta, a vegan pasta, pasta without pasta, what can he have for dinner,
  what is the cheapest meal i could make, something healthy and low in calories, what would be nice this evening,
  i want something like that but with pasta, we have pasta and not much else, what should i serve my guests, anything with pasta,
  do you have a recipe for pasta, what can we all eat, show me a quick vegan dinner for four, what do you suggest for lunch,
  something else with pasta, a cheaper one, something with less calories, is there a vegan one, i am looking for an easy pasta,
  what can i bake for the kids, find pasta for sunday, what could we have on friday, i need an idea for tomorrow, show me pasta,
  suggest pasta, what is a nice pasta, is there anything for her in the way of pasta, got any good pasta recipes,
  anything similar with pasta, how about something with pasta, i feel like pasta tonight, what would you make with pasta,
  something to use up pasta]
# Requests that other tools answer, and talk that asks for nothing.
nothing: [how do i make pasta, lets make pasta, lets cook that, teach me to cook pasta, how long do i boil pasta,
  how long does pasta keep, can i freeze pasta, is pasta still okay after four days, is it safe to reheat pasta,
  what temperature for pasta, how do i chop pasta, how do you store pasta, what is pasta in grams, how many cups is that,
  what is half of that, where does pasta come from, what wine goes with it, how do i know when pasta is done, i love pasta,
  we had pasta yesterday, pasta was lovely, pasta is burning, pass me pasta, the dog ate pasta, i spilt pasta on my shirt,
  we used to have pasta, she is making pasta, add pasta to the pan, put pasta in the oven, take pasta off the heat,
  we are not out of pasta, i did not buy pasta, the shop had no pasta, set a timer for four minutes, how long is left, what time is it,
  what is the weather on friday, what is on television tonight, what is in my calendar on monday, cancel my meeting on tuesday,
  remind me to call mum, play that song again, turn it up, turn that off, put the lights on, add that to my playlist,
  put it on my to do list, read my messages, how much is a taxi, how much is in my account, pay the bill, book a table for four,
  is that restaurant any good, how long will the drive take, where is my order, is it going to rain, what does that mean,
  say that again, who are you, thank you very much, never mind, hold on a moment, that is interesting, i do not know, what did you say,
  how are you, undo that, is that right, why is that, tell me a joke, what do you think, i am going out, it does not matter,
  how do i grow pasta, how do you spell pasta, can my dog eat pasta, get pasta stains out of a carpet, order me a new phone,
  is it safe to travel there, how much does it weigh, i need a holiday, save my location, what is the news, go back, help me,
  i will think about it, not now, leave it, how many are there, where is it, what is the cheapest flight, tell me about yourself,
  my mum has loads of pasta, my sister makes good pasta, tom bought a new coat, i wish we had pasta, i would never buy pasta,
  he likes pasta, the kids love pasta, what is on at the cinema on friday, take the bins out, clear the table, get rid of that noise,
  how much is a new fridge, how much is that coat, is it far, how long till christmas, my dad is coming on sunday, pasta smells good,
  where did i put pasta]
