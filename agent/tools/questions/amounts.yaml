rules:
  it: "it|that|this|them|those|these"
  food: "[of] [<the>|those|these] {ingredient}"
  use: "need|use|add|put|put in|take|want|get|get out|measure|measure out|weigh|weigh out|pour|pour in|be using|crack"
  for_this: "here|in|in it|in this|in there|in total|in all|altogether|exactly|for (this|that|it|this step|this bit|this part|this recipe|the recipe)|in (this step|this recipe|the recipe)"
  needed: "<should> <i> [need to|have to] <use>|(am i|are we) (using|adding|supposed to <use>|meant to <use>)|to <use>|(was|is|are|were) (it|that|there|they|needed|required)|(goes|go|went) in|did you say|does (it|this|the recipe) (need|take|say|use|call for|want|ask for)"
  measures: "grams|cups|tablespoons|teaspoons|spoons|spoonfuls|ounces|pounds|millilitres|milliliters|cloves|slices|pieces|bits|sticks"
  cut: "cut|chop|slice|dice|prep|grate"
  is_cut: "cut|chopped|sliced|diced|prepped|prepared|peeled|grated|minced|crushed|whole"

how_much:
  - sentences:
      - "how (much|many) <food> [<needed>] [<for_this>] [again]"
    likely: [how much]
  - sentences:
      - "how (much|many) [of <it>] [<needed>] [<for_this>] [again]"
      - "how many ({unit}|spoons|spoonfuls|pieces|bits) [<food>] [<needed>] [<for_this>] [again]"
      - "[what (is|was|are|were)|repeat|give me|can i have] the [exact] (amount|amounts|quantity|quantities|measurement|measurements|weight) [(of|for) (<food>|each|each one|<it>)] [again]"
      - "<should> <i> (need|use|add) (much|many|a lot|lots) <food>"
      - "what (amount|quantity|weight) [of <food>] [<needed>]"
      - "(what|which) ingredients [<should> <i> <use>|are|go in] (for|in) (this step|this part|the (bowl|pan|pot))"
      - "what do <i> need for this step"
      - "(what|which) are the (other|rest of the|remaining) {ingredient}"
      - "list (those|them) [again]"
      - "(is|was) (that|it) [in] <measures> or <measures>"
      - "(a|one|two|three|four|1|2|3|4) (<measures>|cup|teaspoon|tablespoon) of what"
      - "(repeat|what were) the [other [two|three|four]] ingredients (for|in|of) this step"
      - "repeat the other [two|three|four] ingredients"
      - "does it say (how (much|many)|anything about the (amount|quantity) of) <food>"
      - "[the] {ingredient} how (much|many) [<needed>]"
      - "how (much|many) <food> [<needed>|is|was] (for|in|into) the {part}"
      - "which {ingredient} (goes|go|is|are) (in|into|for) the {part}"
      - "how (big|large|heavy) (should|is|are) [<the>] {ingredient} [be]"
      - "is (that|it) (a|the) whole {pack} [of {ingredient}]"
    when: [cooking]
    examples:
      - how much of the sugar am i meant to be putting in
      - what amount of stock does this call for
      - how many onions are we talking about
      - i forgot how much milk it was
      - how much butter goes into the pan
      - how much flour should go in the bowl with the eggs
      - how many spoons of honey was that
      - what weight of beef does it ask for
      - i missed the quantity for the rice
      - does it give an amount for the oil
      - how much water should i pour over it
      - do i need a lot of cream
      - give me the measurements once more
      - roughly how much cheese do i sprinkle on top
      - how many carrots will i have to chop
      - what is the right amount of salt here
      - and the lemon juice how much was that
      - how much of each do i need
      - how much of that stuff was it
      - what was the figure for the flour
      - the butter was how much
      - how much rice did you want me to use
      - just the sugar how much was it
      - how much cream are we on
      - how big a piece of ginger
      - how much oil do i want in the pan
      - how many eggs am i cracking
      - how much garlic was that again
      - how generous should i be with the salt
      - read me the amount of milk
      - what did you say for the stock
      - how much should i be adding
      - what number of eggs does the recipe want
  - sentences:
      - "how (much|many) [of <it>|<food>] (<should> <i> [need to|have to]|(am i|are we) (meant|supposed) to|to) (keep|save|reserve|hold|set|leave|put) (back|aside|for later|to one side)"
      - "how (much|many) [of <it>|<food>] (<should> <i> [need to|have to]|(am i|are we) (meant|supposed) to|to) (keep|save|reserve) [for the {anything}]"
    arguments: {aside: "true"}
    cues: ['\bhow (much|many)\b.*\b(keep|save|reserve|aside|hold back|for later)$']
    examples: [how much of the cooking water is kept, how many of the berries do i hold back for the top,
      what amount gets set aside for later, how much of the marinade am i saving]
    when: [cooking]
  - sentences:
      - "how (big|large|heavy) (is|are|should|was) [<the>|a] [{ingredient}] {pack} [of {ingredient}] [be]"
      - "(what|which) (size|sized|weight) [of|is|are|should] [<the>] [{ingredient}] {pack} [of {ingredient}] [be|<needed>]"
      - "[what (is|was)] the (size|weight) of [<the>] [{ingredient}] {pack} [of {ingredient}]"
      - "how many {pack} [<food>] [<needed>] [<for_this>]"
      - "how much (is|does|should) [<the>|a|each] {pack} (weigh|hold|be)"
      - "(can i have|give me) the (size|weight) of <the> {pack}"
      - "how (big|large) [of a|<the>] [{ingredient}] {pack} [of {ingredient}] [should be|is]"
    arguments: {size: "true"}
    when: [cooking]
    examples: [is that a large tin or a small one, how many ounces is the can meant to hold, i need the size of that can,
      what should the packet weigh, does it say how big a jar of sauce, how much is in each can]

use_all:
  - sentences:
      - "(<should> <i> [need to]|am i (meant|supposed) to) (use|add|put|put in|pour|pour in|need|tip in) (all|the whole|the entire|the rest) [of] [<it>|[<the>] {ingredient}] [in|at once|here]"
      - "(<should> <i>) (use|add|put|put in|pour|tip) <it> all [in] [at once|in one go]"
      - "[(do|does) (it|they)] all [two|three|four|five|six] [go in] (at once|in one go|together)"
      - "do all (two|three|four|five|six|of them) go in (at once|in one go|together)"
      - "[does] all [of] (<it>|[<the>] {ingredient}) [go in|goes in] [at once]"
      - "[that is|it is] all [of] (<it>|[<the>] {ingredient}) [in] (at once|in one go)"
      - "is (that|it) all [of] <the> {ingredient}"
      - "(does|do) <the> {ingredient} go in (this|here|this one|this step)"
      - "the whole (lot|thing|tin|can|packet|jar|tub|bag|{ingredient})"
      - "<should> <i> (keep|save|hold|reserve) (some|any) [<food>] [back|for later|aside]"
    when: [cooking]
    examples: [does the entire lot go in now, am i tipping in every bit of the sugar, is some of the butter needed later,
      all the milk or only part of it, should i hold some of the cheese back, do i use up the whole amount of stock here,
      will i need any of this flour afterwards, do i add all the sauce that i made,
      every last bit of it, is that the full amount of oil, the lot or just part, do i leave any over,
      is that the entire packet, should there be some left]

has_ingredient:
  - sentences:
      - "(is|are|was|were) there [any] {ingredient} [in (it|this|this one|here|there|this recipe|the recipe|this dish)]"
      - "does (it|this|this recipe|the recipe|this dish) (have|contain|use|need|take|call for|include) [any] {ingredient} [in it]"
      - "(do|will) <i> [still|also] need [any|an|a|some] {ingredient} [for (this|it|this recipe|the recipe)]"
      - "(is|are) {ingredient} (in (it|this|this recipe|the recipe)|needed|one of the ingredients|an ingredient)"
      - "any {ingredient} [in (it|this)]"
      - "[is there] anything with {ingredient} in (it|this|here)"
      - "has (it|this|this recipe|the recipe) got [any] {ingredient} [in [it]]"
      - "there is (no|not any) {ingredient} in (it|this|here|this recipe) [is there|right]"
    when: [cooking]
    examples: [am i going to need garlic at some point, does cream come into this at all, is this made with eggs,
      was parsley among the ingredients, did you mention onions, so there is no butter in this one]

contains:
  - sentences: ["[is there] anything (with|containing) {allergen} in (it|this|here|there|this recipe|the recipe|the {dish})"]
    when: [cooking]

which_kind:
  - sentences:
      - "(what|which) (kind|sort|type) [of {ingredient}] [<needed>|should (it|they) be]"
      - "(what|which) {ingredient} [<needed>|<i> should use|(is|are) (best|in (it|there|this))]"
      - "(is|are|should|does|do) [<the>] {ingredient} [(meant|supposed|need|have) to] [be] {state} [or {anything}]"
      - "(what|which) {ingredient} (are (those|they)|is that)"
      - "how (ripe|fresh|soft|cold) [should (it|they|[<the>] {ingredient}) be]"
    when: [cooking]
    examples: [does it say what sort of rice, is that dark or milk chocolate, fresh or dried basil,
      should the butter be salted or unsalted, what variety of apple is best here, does it matter which oil,
      which type of sugar is it asking for, what kind of cheese works best,
      smoked or plain paprika, is that red or white wine, are the nuts salted, which flour was it,
      is it the ground one or the seeds, what was that sauce called, is that single or double cream,
      which vinegar does it mean, is that fresh thyme or dried, does it mean the hot one or the mild one]

how_big:
  - sentences: ["how (big|small|thick|thin|wide|large) <should> <i> (make|roll|shape|press|flatten) <it> [out]", "how (thick|wide)"]
    when: [cooking]

how_to_cut:
  - sentences:
      - "how [small|big|thin|thinly|thick|fine|finely] (<should> <i>|do you|to) (<cut>|peel|wash|rinse|prepare) [up] [<it>|[<the>] {ingredient}] [up]"
      - "how [small|big|thin|thinly|thick|fine|finely] (should|is|are|does|do) (it|they|[<the>] {ingredient}) [need to|have to] [be|get] <is_cut>"
      - "how (small|thin|thick|fine|finely|thinly) [should (it|they|the pieces|the slices|[<the>] {ingredient}) be]"
      - "(is|are|should) (it|they|[<the>] {ingredient}) [be] <is_cut> [or <is_cut>]"
      - "<should> <i> [need to|have to] <cut> (<it>|[<the>] {ingredient}) [up] [first|before|beforehand]"
      - "<should> <i> [need to|have to] {way} (<it>|[<the>] {ingredient}) [first|before|beforehand]"
    when: [cooking]
    examples: [what size should the pieces be, do the carrots go in as rounds or cubes, big chunks or little ones,
      what shape am i cutting the potatoes into, does the garlic get crushed or sliced, should the skin come off the apples,
      does the spinach need washing first,
      how chunky do i leave them, rings or half moons, do they go in whole or chopped, how rough can the chopping be,
      am i slicing or dicing, do i halve them first]

nothing:
  - examples:
      - how much does a new phone cost
      - how much do i owe you
      - how much holiday have i got left
      - how much petrol is in the tank
      - how much tax will i pay this year
      - how many people live in canada
      - how many points did they score
      - how many days until christmas
      - how many tickets should i buy for the concert
      - what kind of dog is that
      - what sort of plug do they use in japan
      - what type of oil does my engine take
      - do i need a visa for india
      - do i need an umbrella today
      - is there any traffic on the way to work
      - are there any fees on this card
      - how should i cut my hair
      - what size shoes does he wear
