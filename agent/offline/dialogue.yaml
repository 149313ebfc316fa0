# Rules that every file of sentences may use.
rules:
  the: "the|my|our|that|this"
  i: "i|we"
  should: "should|do|shall|must|will|can"
  want: "i want to|i would like to|i need to|lets|we want to|can i|shall we|time to"
  it: "it|that|this"

# Moves in the dialogue. Each stands for whatever the last reply offered.
"yes":
  - sentences:
      - "(yes|yeah|yep|yup|aye|yah|sure|of course|certainly|absolutely|definitely|affirmative|correct|indeed) [please|i do|i am|we do|it is|thing|do|do it|do that|go ahead|that is right]"
      - "please do"
      - "do (it|that)"
      - "that is (right|correct|it|the one)"
      - "(i am|quite) sure"
      - "[that is|it is|you are] [quite|absolutely|very|so] (true|correct|agreed)"
      - "[i] confirm [it|that]"
    likely: ["yes", yes please]
    examples: [yes that would be helpful, yes i would like that, that is exactly right, you got it, sure why not,
      yes that is the one i meant, that is true, yeah go for it, i would say yes, absolutely right, i agree,
      that would be lovely, by all means, you are quite correct, i believe so, no doubt about it, the answer is yes,
      that is the case, spot on, precisely, i should think so, it certainly is]
"no":
  - sentences:
      - "(no|nope|nah|nay|no no|negative) [thanks|thank you|need|i do not|do not|not now|not yet|i am (fine|good|okay)|that is (fine|okay)|it is (fine|okay)]"
      - "not (now|right now|really|this time|today|that|that one)"
      - "do not bother"
      - "[that is|it is|you are] [quite|absolutely|completely] (false|untrue|incorrect|mistaken|not (true|correct|so))"
      - "(maybe later|i would rather not|that is (wrong|not right|not it))"
    likely: ["no", no thanks]
    weak: true
    examples: [no i do not want that, no that is not what i meant, that is incorrect, definitely not, no way,
      i do not think so, no that is false, that will not be necessary, i would say no, the answer is no,
      that is untrue, you have got that wrong, certainly not, not in the least, i disagree, that is a mistake, i doubt it,
      i would prefer you did not, no chance, what you said is not true, i do not believe that is right]
okay:
  - sentences:
      - "(okay|alright|right|fine|good|great|cool|nice|perfect|got it|i see|understood|will do|mhm|why not|go for it)"
      - "[that|it] (sounds|is) (good|great|nice|lovely|easy|delicious|tasty|perfect) [to me]"
      - "[that] sounds fine [to me]"
    weak: true
    examples: [that sounds really good, makes sense, okay that is easy enough, good to know, that looks lovely,
      it smells wonderful, what a nice idea, that is clear, no problem at all, i love that dish]

# Talk that asks for no tool. The closer these come to real requests, the more they help.
nothing:
  - examples:
      - i will try that next time
      - next time use less salt
      - next week we are going to my mother's
      - the people next door are away
      - who is next in line
      - put it next to the sink
      - we will be right back after the break
      - i will be back in ten minutes
      - my back hurts
      - he went back to the office
      - she never stops talking
      - the bus stop is round the corner
      - stop hitting your brother
      - have you done your homework
      - are you done in the bathroom
      - i am done with that job
      - dinner is in ten minutes
      - dinner is ready
      - give me five minutes and i will call you back
      - it took two hours to get home
      - how was your day
      - how much did you pay for that coat
      - how much money is in my account
      - how many people are coming on saturday
      - how long is the flight to madrid
      - how long have you lived here
      - how old is the president
      - how do i change a tyre
      - how do you say hello in french
      - how do i reset my password
      - what is the weather like tomorrow
      - what is the temperature outside
      - what is the capital of peru
      - what is on television tonight
      - what is the score
      - what is my credit limit
      - what does this word mean in spanish
      - what is twelve times nine
      - what is on my calendar for friday
      - what is the exchange rate for euros
      - when is my next holiday
      - when is the next train
      - when does the shop close
      - where did you put the keys
      - where is the nearest petrol station
      - who won the football last night
      - who wrote that book
      - why is the sky blue
      - tell me a joke
      - tell me about the roman empire
      - play some music
      - play the next song
      - skip this track
      - turn on the lights
      - turn off the heating
      - lock the front door
      - call my sister
      - send a message to tom
      - book me a flight
      - book a table for two
      - cancel my dinner reservation
      - cancel my subscription
      - is that restaurant any good
      - pay the electricity bill
      - check the oil in my car
      - can you pass me the salt
      - can you lay the table
      - could somebody get the door
      - would you like a glass of wine
      - do you want some more
      - that smells amazing
      - this tastes really good
      - i love this song
      - i am so tired today
      - the dog needs to go out
      - the kids are upstairs
      - we should get a bigger pan one day
      - i think that is a good idea for the project
      - lets move the meeting to thursday
      - lets talk about it later
      - lets go to the park
      - we need to make a decision
      - you know what i mean
      - and then he said that he would not come
      - it was a dark night and the wind was rising
      - chapter three
      - thanks for watching and see you next week
      - today we are going to make something special
      - next add the onions to the pan
      - next you will need a large bowl
      - now stir in the cream
      - then bake it for twenty minutes
      - preheat your oven to two hundred degrees
      - let it simmer for about ten minutes
      - once that is done pour it into the tin
      - when you are ready we can move on
      - let me know when you have finished
      - you will need two cups of flour
      - you can use margarine instead
      - the next step is to chop the garlic
      - the first step is to wash the rice
      - repeat with the rest of the dough
      - continue cooking until golden
      - go ahead and mix everything together
      - are you ready for the next step
      - would you like to hear the ingredients
      - that is the last step enjoy your meal
      - set it aside to cool
      - season with salt and pepper
      - how do i make a complaint
      - how do you make a paper aeroplane
      - how can i make more friends
      - make an appointment with the dentist
      - make a payment on my loan
      - start the car
      - open a savings account
      - open the garage
      - i need to replace my lost bank card
      - can i change my seat on the plane
      - can you change your voice to a different accent
      - what is your name
      - where were you made
      - do you have any hobbies
      - how do i improve my credit rating
      - what is the interest rate on my mortgage
      - transfer a hundred dollars to my savings
      - what does my insurance cover
      - how do i apply for a day off work
      - when do i get paid
      - add these two numbers together
      - what is the square root of eighty one
      - where am i on the map
      - give me directions to the airport
      - find my phone
      - get me a taxi
      - what is the news today
      - who is the prime minister
      - what year did the war end
      - how tall is mount everest
      - what is the best way to learn guitar
      - how do i get a stain out of a shirt
      - how do i unblock the sink
      - what should i feed my cat
      - how often should i water a cactus
      - what are the symptoms of flu
      - which laptop should i buy
      - recommend a good film
      - suggest something to do this weekend
      - what is the share price of apple
      - how do i update the software on my phone
      - show me pictures of mountains
      - write an email to my boss
      - put the dentist on my to do list
      - what time zone is tokyo in
      - how do you spell necessary
      - flip a coin
      - how many planets are there
      - what is the difference between a frog and a toad
      - is it going to rain
