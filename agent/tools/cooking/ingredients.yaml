list_ingredients:
  - sentences:
      - "[what are|read|read me|list|give me|tell me|go through|repeat] [all] [the] ingredients [list] [again]"
      - "[read|read me|give me|tell me] the ingredients [first] so [that] <i> can {anything}"
      - "[read|read me|what is on|what is] [the] (ingredient list|list of ingredients) [again]"
      - "(can i (have|hear|get)|which are) [all] the ingredients [first]"
      - "(what|which) ingredients <should> <i> (get|get out|get ready|have|prepare|gather)"
      - "what [ingredients] (do|will) <i> need [for (this|it|this recipe)]"
    likely: [ingredients]
    examples: [what do i have to get out for this, run through what i need, which ingredients does this call for,
      what is the first ingredient, what things should i gather, can i hear the ingredients,
      i would like to lay out the ingredients before we begin, name everything that goes into this, ingredients first]
  - sentences:
      - "(have|hear|tell|tell me|give me|read|read me|prepare|get|gather) (them|the ingredients) [to me|ready|out] (first|beforehand|before {anything}) [so {anything}]"
      - "first (prepare|get|gather|hear) the ingredients"
    when: [overview]
  - sentences: ["what (is|goes) in (it|this|the recipe)"]
    when: [cooking]
  - sentences: ["more", "[what is] [the] next ingredient[s]", "(any|anything) (more|else)", "the rest",
      "(what|which) are the (other|remaining) [two|three|four|few] (ingredients|ones)", "are there any (other|more) [ingredients] [<i> need]",
      "what else do <i> need"]
    arguments: {or_more: "true"}
    when: [listing]
    likely: [more]
    examples: [give me a few more of the ingredients, which ingredients come after those, are there further ingredients,
      read the next couple, carry on down the list, what else is on the list, and the remaining ones]

# For a dish by name, however it is asked.
dish_ingredients:
  - when: [not cooking]
    cues:
      - '\bingredients?\b.*\b(for|in|into|of|to (make|cook|bake|prepare)|does) (making )?(a |an |the |some )?(?P<dish>(?!(it|this|that|my|you|i|there)\b)[\w'']+( [\w'']+){0,4}?)( from scratch| have| need| use| take| call for| are.*)?$'
      - '\b(making|cooking|baking|make|cook|bake) (a |an |some |my own )?(?P<dish>(?!(it|this|that)\b)[\w'']+( [\w'']+){0,4}?)( ,)? (what|which) (ingredients|do i need|will i need)'
      - '^what (\w+ ){0,3}(do|does|would|will|should|must) (i|we|you|one) (need|use|put|buy|get|mix|grab)\b(?!.*\b(instead|with|have|list|store|shop)\b).*\b(make|cook|bake|for|in|into) (a |an |the |some )?(?P<dish>(?!(it|this|that|my|dinner|lunch|breakfast|tonight|today)\b)[\w'']+( [\w'']+){0,4})$'
    examples: [what ingredients does gazpacho call for, which ingredients go into a tiramisu, list the ingredients of paella,
      what do you put in a tagine, what things would i need for making gnocchi, what is ratatouille made from,
      i am baking scones what ingredients do i need, tell me the ingredients for a pavlova, what is in jambalaya,
      what do i have to buy to make ramen, what are the components of a trifle, what sort of things go in a minestrone,
      i need the list of ingredients for dumplings, what is needed to make fudge]

list_preparation:
  - sentences:
      - "[what is|read|read me|tell me|give me] [the] (prep|preparation) [work] [again]"
      - "what [veg|vegetables|things] <should> <i> [need to|have to] (prep|prepare|chop|get ready) [first|ahead|beforehand|before <i> (start|begin)]"
      - "is there (any prep|anything to (prep|prepare|chop)) [first]"
