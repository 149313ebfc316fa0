list_ingredients:
  - sentences:
      - "[what are|read|read me|list|give me|tell me|go through|repeat] [all] [the] ingredients [list] [again]"
      - "[read|read me|what is on|what is] [the] (ingredient list|list of ingredients) [again]"
      - "(can i (have|hear|get)|which are) [all] the ingredients [first]"
      - "(what|which) ingredients <should> <i> (get|get out|get ready|have|prepare|gather)"
      - "what [ingredients] (do|will) <i> need [for (this|it|this recipe)]"
    likely: [ingredients]
    examples: [what do i have to get out for this, run through what i need, which ingredients does this call for,
      what is the first ingredient, what things should i gather, can i hear the ingredients,
      i would like to lay out the ingredients before we begin, name everything that goes into this, ingredients first]
  - sentences:
      - "(have|hear|tell|tell me|give me|read|read me|prepare|get|gather) (them|the ingredients) [to me|ready|out] (first|beforehand|before {anything})"
      - "first (prepare|get|gather|hear) the ingredients"
    when: [overview]
  - sentences: ["what (is|goes) in (it|this|the recipe)"]
    when: [cooking]
  - sentences: ["more", "[what is] [the] next ingredient[s]", "(any|anything) (more|else)", "the rest",
      "(what|which) are the (other|remaining) [two|three|four|few] (ingredients|ones)", "are there any (other|more) [ingredients]",
      "what else do <i> need"]
    arguments: {or_more: "true"}
    when: [listing]
    likely: [more]
    examples: [give me a few more of the ingredients, which ingredients come after those, are there further ingredients,
      read the next couple, carry on down the list, what else is on the list, and the remaining ones]

list_preparation:
  - sentences:
      - "[what is|read|read me|tell me|give me] [the] (prep|preparation) [work] [again]"
      - "what <should> <i> [need to|have to] (prep|prepare|chop|get ready) [first|ahead|beforehand]"
      - "is there (any prep|anything to (prep|prepare|chop)) [first]"
