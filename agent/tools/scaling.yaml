rules:
  recipe: "it|this|that|everything|[the|this] (recipe|amounts|quantities|ingredients|batch|dish|lot)|all the (amounts|quantities|ingredients)"
  lets: "<want>|i am going to|we are going to|i will|we will|i only (want|need) to|i just (want|need) to"
  scale: "make|scale|adjust|change|resize|convert|do|cook|size|increase|reduce|cut"
  people: "people|persons|person|servings|serving|portions|portion|of us|guests|adults"
  doing: "<i> [<only>] (make|(am|are) [<only>] (making|doing|cooking))"
  only: "only|just"
  have: "have|have got|got"

scale_recipe:
  - sentences:
      - "[<lets>] (scale|multiply|increase|times) <recipe> [up|down] by {factor} [times]"
      - "[<lets>] (make|do|cook) {factor} times (<recipe>|as much|as many|the amount)"
      - "[<lets>] (make|do|cook) {factor} of (it|[the|this|a] (recipe|batch|amount|quantities))"
      - "[<lets>] (make|do|cook) {factor} batches"
      - "[<only>] {factor} (of|times) the recipe"
      - "[<lets>] (scale|reduce|cut) <recipe> [down] to {factor} [the size]"
    likely: [double it, halve the recipe]
    examples: [i want twice as much of this, we will need a double batch, can we do triple the amount,
      multiply all the quantities by three, i want to make three times as much, a half batch would be enough,
      i only want to make half as much, bring all the amounts down to a third, give me the amounts for a double batch,
      what would the quantities be if i doubled it, i would rather make just half of the recipe,
      one and a half times the recipe, we had better double up on everything, redo the amounts for half a batch]
    when: [cooking]
  - sentences:
      - "[<lets>] double [up] [<recipe>] [up]"
      - "[<lets>] (make|do|cook) [it] (double|twice) [<recipe>|as much|as many|the amount]"
      - "[<lets>] [make|do|cook] a double (batch|recipe|quantity)"
      - "<i> (double|(am|are) doubling [up]) [<recipe>]"
      - "<doing> (double|a double (batch|recipe|quantity)|twice (as much|the amount))"
    arguments: {factor: double}
    when: [cooking]
  - sentences:
      - "[<lets>] (triple|treble) <recipe>"
      - "<i> (triple|treble|(am|are) (tripling|trebling)) <recipe>"
      - "[<lets>] [make|do|cook] a triple (batch|recipe|quantity)"
    arguments: {factor: triple}
    when: [cooking]
  - sentences: ["[<lets>] quadruple <recipe>"]
    arguments: {factor: quadruple}
    when: [cooking]
  - sentences:
      - "[<lets>] (halve|half) <recipe>"
      - "[<lets>] (have|half) the recipe"
      - "[<only>] (half (the amount|quantities|a batch)|a half batch)"
      - "<i> (halve|(am|are) [<only>] halving) <recipe>"
      - "<doing> (half [<recipe>|as much|the amount|a batch]|a half (batch|recipe))"
      - "[<lets>] (cut|split|divide|reduce|scale) [the|this] (recipe|amounts|quantities|everything) [down] (in half|by half|by two|by 2)"
      - "[<lets>] (make|do|cook) [<only>] (half [<recipe>|as much|as many|the amount|a batch]|a half (batch|recipe)|it half (the size|size))"
    arguments: {factor: half}
    when: [cooking]
  - sentences:
      - "[go|put it|change it|set it] back to [the] (original|normal|written|usual|full) (amount|amounts|quantity|quantities|size|recipe|servings)"
      - "[go|put it|change it|set it] back to (the original|normal)"
      - "(use|make) the (original|normal|written|usual|full) (amounts|quantities|size|recipe)"
      - "(reset|unscale|restore) [the] (amounts|quantities|scale|scaling|servings)"
      - "do not (scale|double|halve|triple) <recipe> [after all]"
    arguments: {factor: "1"}
    when: [cooking]
  - sentences: ["[<lets>] (scale|resize) <recipe> [up|down]"]
    when: [cooking]

scale_to_servings:
  - sentences:
      - "[<lets>] <scale> [<recipe>] [up|down] [enough] (for|to serve|to feed) [<only>] {servings} [<people>] [instead]"
      - "[<lets>] <scale> [<recipe>] [up|down] [to|into] {servings} <people> [instead]"
      - "[<lets>] make <recipe> (serve|feed) {servings} [<people>]"
      - "(i am|we are) [<only>] (cooking for|feeding|serving|making <recipe> for) {servings} [<people>] [today|tonight]"
      - "we (are|(will|are going to) be) {servings} [<people>] [today|tonight]"
      - "there (are|will be|is|(is|are) [<only>] going to be) [<only>] {servings} of us [today|tonight]"
      - "<i> [<only>] (need|want) (it for {servings} [<people>]|{servings} (servings|portions)|[enough] to (feed|serve) {servings} [<people>])"
      - "[and|what about|how about|<only>] for {servings} (people|servings|portions|person)"
    likely: [make it for four]
    examples: [can you adjust the amounts for six people, i need this to stretch to eight people,
      we have five guests eating so scale it up, what are the quantities for three people,
      work out the ingredients for ten servings, i need enough for seven people, bring it down to two portions,
      change the number of servings to six, it has to feed twelve, recalculate this for a family of five]
    when: [cooking]
  - sentences: ["[<lets>] make <recipe> [a (bit|little)] (smaller|bigger)"]
    when: [overview]
    addressed: true
  - sentences: ["[it is|make it|i am cooking] [<only>] for (me|myself) [tonight|today]", "it is <only> me [tonight|today]"]
    arguments: {servings: one}
    when: [cooking]
    addressed: true
  - sentences:
      - "[<lets>|help me] (make|cook|bake|start) [some|a|an|the] {dish} for {servings} [<people>]"
      - "(i am|we are) (making|cooking|baking) [some|a|an|the] {dish} for {servings} [<people>]"
  - sentences: ["{dish} for {servings} [<people>]"]
    when: [not cooking, not ordering]
    strict: true
    addressed: true

scale_to_pieces:
  - sentences: ["(<i> [<only>] (need|want|would like) [to (make|get|do)]|[<lets>] (make|do) [it]) {pieces} [(not|instead of|rather than) {anything}]"]
    when: [cooking]
    known: true

scale_to_ingredient:
  - sentences:
      - "<i> (<only> <have>|have <only> [got]|have got <only>) {supply} [left]"
      - "there (is|are) <only> {supply} [left]"
      - "all <i> <have> [left] is {supply}"
      - "(i am|we are) down to {supply}"
    examples: [i have run short and there are only two eggs, it turns out i just have a hundred grams of butter,
      can i make it with only one banana, what if i only have 200 grams of flour, we have nothing but one onion left,
      adjust the recipe because i only have a cup of milk]
    when: [cooking]
  - sentences:
      - "[<lets>] (scale|adjust|change|fit|resize) [<recipe>] [up|down] (to|for|to use|to fit|around) {supply}"
      - "<i> [<only>] (<have>|have <only> got) {supply} [so|and] [can you] (scale|adjust|fit) [<recipe>] [up|down] [(to|for) (that|those|it|them)]"
      - "[<lets>] (base <recipe> on|use up [all]) [my] {supply}"
    arguments: {use_it_all: true}
    when: [cooking]

count_servings:
  - sentences:
      - "how many [people|servings|portions] (does|will|would|should) <recipe> (serve|feed|make|yield)"
      - "how many [people|servings|portions] is <recipe> for"
      - "how many (servings|portions) [is (it|this|that)|are there|are in (it|this)|<should> <i> get]"
      - "what is the (yield|serving size|number of servings)"
      - "(is|will) <recipe> [be] enough for {anything}"
    likely: [how many does it serve]
    examples: [how many people can i feed with this, how many helpings will we get out of it, how much does this recipe make,
      how many are we cooking for, how many people is this meant for, what does this serve]
    when: [cooking]
  - sentences: ["how many [people|servings|portions] (does|do|will) [the] {dish} [recipe] (serve|feed)"]

count_pieces:
  - sentences: ["how many {anything} (does|will|would|should) <recipe> (make|yield)"]
    when: [cooking]

set_servings:
  - sentences:
      - "[remember [that]] (it|this|[the|this] recipe) [really|actually|normally|usually] (serves|feeds) {written_for} [<people>] [as written]"
      - "as written it (serves|feeds) {written_for} [<people>]"
    when: [cooking]
    addressed: true

nothing:
  - examples:
      - double check the front door
      - prices have doubled since last year
      - book a table for four
      - half the class was off sick
      - i only have two minutes
      - i only have two hands
      - we only have one car
      - there were six of us at the match
      - where are the kitchen scales
