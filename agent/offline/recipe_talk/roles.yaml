# What one clause does in talk at the stove, whatever food it names. The recipe then says what follows from it.

# The work is finished, or the food has got where it was going.
done:
  [done, all done, finished, did that, did it, i did, that is done, i have done that, done that, ready,
   chopped, all stirred, drained and back in the pan, rolled out, added, whisked it, both in, that one is finished, sorted,
   managed it, got that done, did as you said, i followed all of that, that has been seen to, it worked, that did the trick,
   i have tipped in the flour, i have just poured the stock over, i stirred the cream through, i already greased the tin,
   we have peeled the lot, i gave it a good whisk, i took the pan off, i put them on the tray, i cut it into squares,
   i turned the oven on, i set the dial to two hundred, i switched off the heat, i have it covered with foil,
   i made six little balls, i shaped them as best i could, i threw in all three, i used my hands and it came together,
   i have beaten the eggs for a few minutes, i left it for an hour, i waited the full time, i cooked it for ten minutes,
   i have finished with the onions, done with the kneading, finished chopping, i am through with that part,
   i have put everything in the pot, i got it all into the dish, i have them all lined up on the sheet, i mixed it,
   i have seasoned both sides, i brushed the tops, i spread it evenly, i sprinkled it over, i let it cool, i flipped them,
   the onions have gone soft, the butter is foaming, the oil is shimmering, the water has come to the boil,
   the sauce coats the spoon, the dough has doubled, the pan is smoking hot, the oven is up to temperature,
   the oven has heated up, the cheese has melted, the meat has a good colour, the sugar is all dissolved,
   the rice has soaked up the water, the peaks are holding, the edges have turned golden, the tin is lined,
   the batter has no lumps left, the skewer came out clean, the juices run clear, the potatoes are soft all the way through,
   the carrots are in the pot, the cake is out of the oven, the lid is off, the tray is in, everything is in the bowl,
   the beans have been soaking since last night, the texture seems right, the mixture is lovely and smooth,
   it has thickened up, it is bubbling away, it is brown all over, it has set, it is cold by now, it looks about right,
   it seems fine to me, looks beautiful, looks perfect, it is in the fridge, it feels springy, it is all one colour, it is as you described,
   it is not pink any more, it is no longer sticky, they have puffed up, they are crisp, they are on the plate, they look cooked,
   they are all coated, they came out well, yes they are, yes it has, yes i did, i think that is enough, i reckon it is there,
   that should do it, that looks finished, nice and golden, soft and glossy, hot enough, all in, in the oven, lid on,
   onions in, eggs beaten, dough in the fridge, poured and levelled, the time is up, the timer has rung,
   twenty minutes have gone by, an hour has gone, five minutes are over, it has had its half hour, it is morning now,
   it has been in all night, they soaked overnight, it is tomorrow already, i can not see any dry bits any more,
   the stock is simmering, it is boiling, it is thick, it is folded over, they are ready, it looks a little frothy, it is not bad,
   i have added the syrup, i have added both eggs, the topping looks good, it is sort of creamy, it is drained,
   a day has passed, it baked for forty minutes, that is everything in, that is the lot, it is done resting, it is done baking,
   i have the batter mixed up now, i have the filling made, the oven is hot and ready, the sauce is ready to go,
   i let it stand for ten minutes, got them all here now, the cuts are made, i have got that going, that is taken care of]

# Asks for whatever comes next.
onward:
  [what more, what further, and after this, and from here, now, so, then, what else is there, where to now, what follows that,
   what is the following thing, what is my next move, what happens from here, what has to happen now, what needs doing next,
   what remains to be done, what is there left for me to do, what do you want me to do now, what shall we tackle now,
   what would come after, what is the step after, what is the second thing to do, what is the next job, which step now,
   which one comes after, which is the following ingredient, what are the next few things, what goes in after those,
   what other things do i put in, what more do i add, what is the final thing to go in, which are the last ones to add,
   what are the remaining things to add, any other ingredients, any more to go in, anything further, something more,
   is there more, is there more to do, is there more to put in, is there another thing to add, is there a further step, is there anything to do before it bakes,
   what are the last few ingredients, after frying, when it has cooled, once they are cooked, once it is smooth, after the hour,
   in the morning, the next day, tomorrow, then i do what, and after that comes what, what else does the dough need,
   which ingredients do i need now, what do i need to get next, is there anything else that goes on top,
   is anything left to do, is there something i should do now, does anything else go in, do i put in anything more,
   do i have to do anything further, should i add something more, am i adding any more things, are there more instructions,
   how do i go on, how do we carry on from there, how does it continue, how do i finish it off, how should i take it from here,
   how do i complete the dish, tell me what follows, tell me what to do, tell me the rest, give me another instruction,
   give me the following one, say the next thing, show me what is next, hit me with the next one, next instruction please,
   lets hear the next, lets see what is next, lets push on, lets crack on, lets do the next bit, lets get to the following part,
   keep them coming, please proceed, you may go on, carry on with the recipe, continue with the instructions, on we go,
   can we go further, can we get to the next part, may i have the following step, shall we press on, could you move along,
   guide me onward, lead on, i am ready for what comes next, i am set for the next one, ready when you are,
   i want to go on, i can take the next step, we can move forward, time for the next step, am i ready for the step after,
   waiting for more instructions, what do i do afterwards, what should be done after that, what am i doing next,
   i am all ears, take it away, over to you, fire away with the next, bring it on, i am listening, am ready for more,
   am ready for the next step, ready for more instructions, i am ready to keep going, i am ready to carry on, i am eager to hear more,
   lets keep going, lets keep at it, what have you got for me now, what happens after the baking, how do i finish the dish]

# Asks how the cooking starts.
beginning:
  [how do i begin, how does it start, where do we kick off, what comes at the start, what is the method, what is the process, what is step one, what is the opening step,
   what do i do to begin with, what should i tackle first, what is the first job, what am i doing first, first instruction please,
   give me the first thing to do, tell me how it begins, tell me how to prepare it, how is it made, how do we cook this,
   how do i put it together, how do i go about making it, talk me through it, guide me through the method, walk me through the steps,
   teach me how, show me how it is done, explain how to make it, lets kick off, lets get cracking, lets get this going,
   lets make it, lets begin cooking the chicken, lets get to work, shall we make a start, can we get on with the cooking,
   could we begin the preparation, may i start on the soup, we can start whenever, time to get started, are we all set to cook, i would like to begin,
   i am keen to get going, i am all set to cook, i am ready for the instructions, i can not wait to start,
   i would love to learn how, start the recipe, begin the instructions, go to the method,
   i am ready to learn how to make it, i am excited to try making this today, i want to learn to cook it, i would like to know how to make it,
   i am here to learn the recipe, i need help making it, help me make this, i am looking forward to making it, lets give it a try,
   lets dive in, lets jump right in, i am up for it, i am game, i am all set, show me the way]

# Asks what to do, perhaps with one thing. This step may be the answer, or the next.
what_to_do:
  [what do i do with the onions, what should i do with these, what happens to the dough, what becomes of the sauce,
   what is to be done with the mixture, what can i do with it, what about the eggs, and the cheese, the onions, the sugar, what do i use the bowl for,
   what do i put in, what goes in the pan, what shall i add, what am i adding to it, what should go on top,
   what do i mix it with, what do i fill them with, what do i fry in it, what should i cook in there, what do i pour over it,
   which ingredients go in, which things do i add, what ingredients do i put in the bowl, which spices should i add,
   what are the dry ingredients, where does it go, where do i put the chicken, where should i place them, where do these go,
   how do i cook the pork, how should i prepare the fish, how do we make the filling, how do i do the topping,
   how do i assemble it, how are they cooked, how do i bake them, how do we start on the sauce, how should i serve it,
   what to do with the rice, what should i do, what do i have to do, what can i do, how should i start preparing it,
   how do i use it, what is it used for now]

# Asks whether the time has come for some action.
may_i:
  [should i drain them, shall i put it in the oven, can i take it out, may i add the eggs, do i stir it now, do i pour it in,
   can i turn them over, should i switch off the heat, do we bake it now, can i start frying, shall i mix them together,
   should i throw in the garlic, could i cut it now, do i put the meat in, can i open it, should i take the pan off,
   should i roll it out, can they come out, does it go in the oven, do they go into the pan now, does the cream go in next,
   is it time to bake, is it time for the onions, time to add the stock, time for the oven, is now the moment to flip it,
   is it ready for the oven, is it ready to be rolled, are they ready to go in the tin, is it ready for baking,
   is it okay to add the milk now, am i okay to drain it, am i ready to fry, are we good to bake, i suppose i bake it now,
   i guess the eggs go in next, so now i pour it over, now i just blend it, into the oven, straight in the pan,
   i am ready to add the flour, should i add any seasoning, do i need to mix it, should i cover it, must i stir them in,
   can the meat go back in, can the noodles go in now, is it ready to be fried, do i need the oven now,
   lets bake it, lets fry them, lets add the eggs, do i let it rest, do i let them cool, do i let it simmer, do i leave them to soak,
   i assume it goes on the chicken, i take it they go in the pan, i am guessing we bake it next, i imagine the eggs are next,
   bake these yet, fry them now, do i combine everything, do i mix it all together, does it go in with the rice]

# Any other question about the cooking.
question:
  [how much sugar was it, how many eggs go in, how much of it do i add, what quantity of stock, is a cup enough, was that two spoons,
   do i use all of the milk, does the whole tin go in, is that all of the flour, do i keep some back, can i add more garlic,
   how long does it bake, for how many minutes, how long do i stir, when do i take it out, when does the cream go in,
   should i wait a bit longer, can i leave it in for longer, can it sit overnight, should i keep stirring, can i stop now,
   how hot should the oven be, what heat is it on, what level do i fry it at, should the heat be on high, do i turn it down,
   is that celsius, does the water have to be boiling, should the butter be cold, does the oven stay on,
   which pan do i use, what size of dish, do i need a bigger pot, is a wooden spoon okay, will a glass bowl do,
   can i use a blender for it, can i do this by hand, can i do these in the microwave, would an air fryer work,
   does it have to be non stick, is it an electric one, what do i grease it with, what should i use to mix it,
   can i use oil instead, is dried parsley alright, would honey work, what if i have no cream, can i leave out the nuts,
   is it fine with frozen peas, does it matter which kind, what sort of rice is best, which flour is it,
   how do i know it is done, how can i tell they are ready, is it cooked yet, are they done, what should it look like,
   is it meant to be this runny, is that normal, is this right, should it be so thick, how brown do they get, will it firm up,
   lid on or off, covered or uncovered, skin up or down, which shelf, which way up do they go, top or bottom of the oven,
   do i peel them first, do i have to wash the leeks, do the seeds come out, do i throw the water away, do i save the juice,
   do i grease the tin beforehand, does the order matter, how thin do i slice it, how big are the pieces, how far apart do they go,
   how often do i stir, how full should the cups be, how do i stop it sticking, how do i separate an egg, how do i get it out of the tin,
   why do i rest it, why does it need salt, what is the vinegar for, what does fold mean, what is a ramekin, what do you mean by that,
   what was the other thing, what was the second ingredient, which one was that, say that again, what did you say after the salt, really, seriously, are you sure, that much,
   into four what, can you repeat the last two, what did i just add, did i add the salt, was there any garlic,
   what can i do while it cooks, is there something i could be getting on with, anything to do in the meantime, what do i do while i wait, can i make it ahead, can i freeze it,
   how do i store it, what is it served with, what goes well with it, is it spicy, is it a hard recipe, will it taste sour,
   how many does it feed, how many steps are left, is that the end, is that everything, is it finished then, can i eat it now,
   can i taste it, is it safe for children, what are the ingredients, what will i need, how many ingredients are there,
   what was the last thing i had to add, what else did you say, what comes later on, what will the last step be, what was the step before]

# Something is wrong, or the work is not finished.
trouble:
  [it is burning, it has caught on the bottom, it has gone lumpy, it looks very dry, it is far too wet, it is not thickening,
   it will not come together, it has stuck to the tin, it keeps falling apart, it is boiling over, it has turned grey,
   it smells odd, it tastes awful, it looks wrong, it does not look ready, it is still raw inside, it is still pale, it has sunk,
   it is black on top, it is a bit runny, they look a little dry, the sauce is very thin, it seems rather oily, they are quite hard,
   it is getting really stiff, it looks kind of grey, it is looking dry already, they are looking a bit sad, they are still soft in the middle, it is spitting everywhere, it has all clumped together, it did not work, it is a mess,
   they are still hard, they are not brown yet, they have gone flat, they are breaking up, they came out soggy, they are stuck together,
   the sauce has split, the dough keeps tearing, the butter has not melted, the water is not boiling, the oven is still cold,
   the pan is too small, the middle is wobbly, the cream will not whip, the pastry cracked, the filling is leaking out,
   the onions are getting dark, the garlic is catching, the edges are scorching, it is starting to smoke,
   they have spread into each other, it has run all over the tray, the rice is crunchy, the meat is tough, there is smoke, there is too much liquid,
   there are lumps in it, there is shell in the bowl, nothing is happening, something is off, this is going badly, oh no,
   i burnt it, i dropped it, i spilled half, i forgot the eggs, i put in too much, i added it too early, i used the wrong one,
   i messed up, i put in a whole spoon by mistake, i accidentally added sugar, i made a mistake, i missed a step, i left it too long, i have not done it yet, i have not added the sugar,
   i am not finished, i am still chopping, i am only halfway, i have done half of them, not quite there, nearly done, almost ready,
   not the flour yet, i can not get it out, i can not find the whisk, i do not have a mixer, i ran out of room, i am confused]

# Asks nothing, and reports no finished work.
remark:
  [okay, good, fine by me, no problem, no worries, too bad, what a pity, fair enough, i see, that makes sense, understood,
   thanks for that, thanks for explaining, good to know, that was easy, that was not so hard, that took ages, haha, wow, yum,
   sounds tasty, sounds simple, it smells wonderful in here, i love garlic, my family will like this, i am getting hungry, i can not wait, it looks delicious, that looks good, they look great, morning, my hands are dirty,
   i have never made this before, this is fun, my hands are sticky, sorry i was away, good morning, hello again, i am back,
   never mind that, i will work it out, i will do that, i will try, i will use less then, i will skip the nuts,
   i will go and get one, i will keep an eye on it, i will let you know, i will use butter then, i am going to chop them,
   let me do that, let me find a bowl, give me a moment, i am doing it, i am stirring, i am adding them now, i am heating the oil,
   i am rolling it out, it is in progress, i have a bowl, i have one of those, i have a big pan here, i have got the flour out,
   i found the cinnamon, i have everything, i have them here, the ingredients are all on the counter, everything is on the table, it is all here, nothing is missing, it is cooking away, i bought it all yesterday, i have some cream, yes i have one,
   i prefer it mild, i do not like olives, mine is a fan oven, i am using a glass dish, we are having friends round,
   great tip, thanks for the tip, thanks for asking, i eat everything, i never knew that, how interesting, that is clever, easy enough,
   that was satisfying, that was a long wait, i hope i did it right, i will go with the quicker way, i have my apron on,
   my kitchen smells amazing, it really shrinks, what a lovely colour, i am doing great, i usually buy these ready made]
