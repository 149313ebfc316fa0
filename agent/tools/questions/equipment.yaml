which_pan:
  - sentences:
      - "how (big|large|deep|wide) (a|should the|is the|does the) {vessel} [need to] [be]"
      - "[in] (which|what) [size|sized|kind|sort|type] [of] {vessel} [(<should> <i> (use|need|take|want)|am i using|is it|was it|should it be)] [for {about}] [again]"
      - "(should it be|does it (need|have) to be|<should> <i> (use|need|take)) a (big|large|small|deep|separate|non stick) [or [a] (big|large|small)] {vessel}"
      - "(which|what) [size|kind of|sort of] {vessel} (does|do|should) (it|this|they|these) go in"
      - "what (is|was) the {vessel} size [again]"
      - "what size (is|should|was) the {vessel} [be]"
      - "what <should> <i> (cook|bake|fry|mix|put|heat|melt|boil) {about} in"
    when: [cooking]
    likely: [which pan]
    examples:
      - does this want a big pot or a little one
      - will a small bowl be enough for this
      - is it a frying pan or a saucepan
      - what am i baking this in
      - what size of tin does it ask for
      - does the dish have to be ovenproof
      - do i need a separate bowl
      - is this the same pan as before
      - what do i mix it with a spoon or a whisk
      - which utensil is best for turning them
      - can this be done by hand or do i need a mixer
      - does it need to be a non stick pan
      - should the pot be a large one
      - what size pan did you say
      - how big a bowl will i want
      - what does this go in
      - what am i cooking this in
      - does it want a deep dish or a shallow one
      - which tray was it
      - what tool do i use for this
  - sentences: ["((my|the|our) {vessel} is {anything}|<i> (have only got|only have) (a|an) {anything} {vessel}) (will|does|is) (that|it) [going to] [be] (work|do|matter|okay|alright|fine|a problem|big enough|too (big|small))"]
    arguments: {mine: "true"}
    when: [cooking]
  - sentences: ["can <i> use (a|an|the|my) {vessel} [for (this|it|that)]"]
    when: [cooking]
  # A tin with no food named is the one to bake in.
  - sentences: ["((what|which) size [is|should] [of|the]|how (big|large) (a|is the|should the)) tin [be|<should> <i> (use|need)]"]
    arguments: {vessel: tin}
    when: [cooking]
  - sentences: ["what <should> <i> serve (it|this|them) in"]
    arguments: {about: serve}
    when: [cooking]

needs_equipment:
  - sentences: ["(do|will) <i> [really] need (a|an|the|my) {vessel} [for (this|it|that|this recipe)]"]
    when: [cooking]

list_equipment:
  - sentences:
      - "(what|which) (equipment|tools|utensils|pans|pots and pans|kit) [(do|will|) <i> need] [for (this|it|this recipe|the recipe)]"
      - "(do|will) <i> need any [special] (equipment|tools)"
    when: [cooking]
    examples: [what pots and bowls should i get out, run through the equipment, does the recipe need any gadgets]
