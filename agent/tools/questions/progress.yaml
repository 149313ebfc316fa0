steps_left:
  - sentences:
      - "how many [more] (steps|bits|stages|things to do) [are|are there|do <i> have|have <i> got|does (it|this) have] [still] [after this [one]|left|to go|remaining|remain|in total|in all]"
      - "how (much|far) (more|further|is there|do <i> have) [is there|left] [to (go|do)]"
      - "(am i|are we) (nearly|almost|close to) (done|finished|there|the end)"
    when: [cooking]
    examples: [is there much still to do, how far through the recipe are we, are there lots of steps after this,
      what is the number of steps remaining, how close are we to the end, is this a long recipe with many steps,
      have i got a lot more to do, are we about halfway, is the end in sight, how much more of this is there,
      are we on the home stretch]
  - sentences: ["how many steps (are there [in total|in all]|in total|in all|does (it|this|the recipe) have|have <i> (done|had|got through) [so far])"]
    arguments: {in_all: "true"}
    when: [cooking, not overview]
  - sentences: ["what (is|is there|have <i> got|do <i> have) (left|still) to do"]
    when: [cooking]
  - sentences: ["how much is left [to do]", "what is left"]
    when: [cooking, not timing]
  - sentences:
      - "(is|was) (that|this|it) (it|all|everything|the end|the (last|final) (step|one|thing)) [(for|with|of) (the|this) recipe]"
      - "(am i|are we) [all] (done|finished|through) [yet|cooking]"
      - "is the (recipe|dish|meal) (over|done|finished|complete|completed) [yet]"
      - "(are there|is there|) any (more steps|[more] steps (left|after (this|that)))"
      - "(is|are|am) {anything} or is there (more|something|anything) [else|more] [to (do|add)]"
      - "<i> can (eat|serve) (it|them|this)"
      - "can <i> (eat|serve) [it|them|this] [yet]"
      - "(is|are) (it|they|this) ready to (eat|serve) [yet]"
    arguments: {yes_or_no: "true"}
    when: [cooking]
    examples: [does that finish the recipe, have we reached the end, is there nothing more after this, may i tuck in now,
      so dinner can go on the table, is it time to dish up, was that the final instruction, and then it is finished,
      am i free to start eating, does the recipe stop here]

count_ingredients:
  - sentences:
      - "how many [more] ingredients [are there|are|do <i> need|does (it|this|this recipe|the recipe) (have|need|take|use)] [left|to go|in (it|this|total|all|this recipe|the recipe)]"
      - "(are there|does (it|this) (have|need|take)) (many|lots of|a lot of) ingredients [to (prepare|make|cook) (it|them|this)]"
    when: [cooking]
    examples: [is the ingredient list long, does it take lots of ingredients, what is the number of ingredients,
      how many things do i have to gather, was that the last of the ingredients, have i heard every ingredient now,
      is the list of ingredients finished]
  - sentences: ["(is|was) (that|this) (it|all|everything) [(for|with|of) the ingredients]", "how many (more|[are] left) [are there|to go]"]
    when: [cooking, after list_ingredients]

meanwhile:
  - sentences:
      - "(what <should> <i> (do|be doing|get on with|get ready|prep)|what to do|(is there|) (anything|something) [else] (to|<i> (can|should|could)) do|<should> <i> do (anything|something) [else]) (meanwhile|in the meantime|in the mean time|(while|whilst|during) {anything})"
      - "(meanwhile|in the meantime|(while|whilst) {anything}) what <should> <i> do"
      - "(what|is there (anything|something)) (<should> <i>|<i> (can|could|should)) (get|be getting) on with"
      - "<should> <i> be (doing|getting on with) (anything|something) [else] [meanwhile|in the meantime|(while|whilst) {anything}]"
      - "[and|anything] (meanwhile|in the meantime)"
    when: [cooking]
    cues: ['^(what|is there (any|some)thing) .*\b(i|we)\b.*\b(while|whilst|meantime|meanwhile)\b']
    examples: [can i get ahead on something while this simmers, how should i use the waiting time,
      is there a job for me while it bakes, what can i be getting on with, do i just stand here until it is done,
      anything i could prepare as the water comes to the boil, what could be done at the same time,
      give me something to do during the wait,
      what can i do as that cooks, can i be doing something in the meantime, anything to get ready while i wait,
      what shall i do until then]

nothing:
  - examples: [how many steps have i walked today, is the meeting over, are we there yet, is that all you can say for yourself,
      what can i do in paris for a weekend, meanwhile back at the studio, and that is it for today,
      in the meantime grate the cheese, while that cooks we will make the sauce]
