rules:
  this: "it|this|that|(this|that) (one|recipe|dish)"
  what: "<this>|[the] {dish} [recipe]"
  favourites: "[my|our|the] (favourites|favourite (recipes|dishes|meals)) [list]"
  made: "make|cook|bake|have|eat|made|cooked|baked|had|eaten"

add_favourite:
  - sentences:
      - "(add|save|put) (<what>) (to|in|on|among) (<favourites>)"
      - "(mark|save|add|make|remember) (<what>) [as] (a|my|one of my) (favourite|favourites)"
      - "((favourite|star|bookmark) (<this>)|save (this|that) (one|recipe))"
      - "(save|keep|remember) ((this|that) (one|recipe)|[the] {dish} recipe) for (later|another (day|time))"
      - "(<this>) is (a|my|our|one of (my|our)) [new] (favourite|favourites)"
    examples: [keep this one among my favourites, this recipe is a keeper, i want to favourite this dish]
  - sentences:
      - "[the] {dish} (is|are) (a|my|our|one of (my|our)) (favourite|favourites) [dish|recipe|meal]"
      - "(my|our) favourite [dish|recipe|meal|food|dinner] (is|are) {dish}"
      - "favourite {dish}"
    strict: true
  - sentences: ["(i|we) (love|loved) (this|that) (recipe|dish)"]
    addressed: true
  - {sentences: ["(i|we) [all] (love|loved) this one"], addressed: true, when: [cooking]}

remove_favourite:
  - sentences:
      - "(remove|take|delete|drop) (<what>) (from|off|out of) (<favourites>)"
      - "(unfavourite|unfavorite|unstar) (<what>)"
      - "(<what>) (is|are) (not|no longer) (a|my) favourite [any more|anymore]"

read_favourites:
  - sentences:
      - "(what are|which are|what is (in|on)|list|read|read me|read out|show|show me|open|give me) (<favourites>)"
      - "what is (my|our) favourite [dish|recipe|meal]"
      - "(my|our) favourites"
    examples: [which recipes have i marked as favourites, name the dishes i like best, let me hear my favourites,
      bring up our favourite recipes, do i have any favourites, i want to see my favourites]

read_history:
  - sentences:
      - "what did (i|we) (<made>) [for (dinner|lunch|breakfast|tea)] [on] {when}"
      - "what did (i|we) ((make|cook|bake) [last|last time|recently]|last (make|cook|bake))"
      - "what have (i|we) (made|cooked|baked|been (cooking|making)) [lately|recently|so far|{when}]"
      - "what was the last (thing|dish|recipe|meal) [that] (i|we) (made|cooked|baked)"
      - "[read|read me|what is] my cooking history"
    examples: [which dishes have we cooked in the past, remind me of the meals i made recently, what was it we cooked the other day]

note_cooked:
  - sentences: ["(i|we) (made|cooked|baked) [the|a|some] {dish} [for (dinner|lunch|breakfast|tea)] [on] {when}"]
    strict: true
    addressed: true

last_cooked:
  - sentences:
      - "when did (i|we) [last] (make|cook|bake) (<what>) [last]"
      - "when did (i|we) last (have|eat) (<what>)"
      - "when was the last time [that] (i|we) (<made>) (<what>)"
      - "(have|did) (i|we) [ever] (make|cook|made|cooked) (<what>) (before|yet|lately|recently)"
      - "how (often|many times) have (i|we) (made|cooked) (<what>)"

nothing:
  - examples: [what is your favourite colour, add this song to my favourites, what is my favourite film, what did i do yesterday, what did i spend last week]
