rules:
  again: "[just] (repeat|say|read|give me|what (was|is)|i (missed|did not (catch|hear|get|understand)))"
  part: "part|bit|half|sentence|line|thing|words|word"
  of_it: "[of (that|it|this|the step|this step|the sentence)] [again|once more]"

repeat_part:
  - sentences: ["[<again>] [just|only] (the|that) (last|final|second|end) <part> <of_it>", "<again> the (end|ending|rest) <of_it>", "last (part|bit) again"]
    arguments: {which: last}
    when: [cooking]
    examples: [i only missed the end of that, how did that step finish, just the tail end again, i lost you at the end]
  - sentences: ["[<again>] [just|only] the first (part|bit|half|sentence|line|words|word) <of_it>", "<again> the (beginning|start) <of_it>"]
    arguments: {which: first}
    when: [cooking]
    examples: [i only missed the start of that, how did that step begin, just the opening words again]
  - sentences: ["(what|which) [one] (goes|went) (in|on) first"]
    arguments: {which: first}
    when: [cooking, not overview]
  - sentences: ["[<again>] the {which} ingredient [again]", "<again> the {which} (one|item|thing) [again]"]
    arguments: {ingredient: "true"}
    when: [cooking, not after start_recipe]
    examples: [which ingredient did you name last, the second thing you listed was what, i did not make out the first item]

read_in_pieces:
  - sentences:
      - "[(say|read|give me) (it|that|them)|slow down] (one [thing|bit|ingredient] at a time|one by one|bit by bit)"
      - "[that is] too much (at once|in one go|to remember)"
      - "break (it|that) (down|up)"
      - "[slow down] (just|only) the first (one|two|few|couple) [of] [things|ingredients]"
    when: [cooking, not overview]
    addressed: true

repeat_from:
  - sentences: ["what (came|was|was that|comes|went in|did you say) after [the] {ingredient} [again]", "<again> (everything|the rest) after [the] {ingredient}",
      "[{anything} of|the] {ingredient} and what [else]"]
    when: [cooking]

ingredients_for:
  - sentences:
      - "(what|which) ingredients (go|are|do <i> need) (in|into|for) the {part}"
      - "what (goes|is) in the {part}"
      - "what do <i> need for the {part}"
      - "[(what|which) [ones] are|read|read me|only] the {part} ingredients"
    when: [cooking]

look_up:
  - sentences: ["how (much|far) <should> <i> reduce (it|the {anything}) [down] [to|by]"]
    arguments: {about: reduce}
    when: [cooking]
  - sentences: ["(what|which) order [was (that|it) in|(do|does|did) (it|they|that) go in|<should> <i> (add|put) (it|them) [in]]"]
    arguments: {about: them}
    when: [cooking, not overview, not ordering]
  - sentences: ["(where|whereabouts|how high|how far up) in the oven [(does|should) (it|this) go]"]
    arguments: {about: shelf}
    when: [cooking]
  - sentences: ["[at|on] (what|which) speed [{anything}]"]
    arguments: {about: speed}
    when: [cooking]
  - sentences: ["(can|should|shall) <i> (start|start on|put on) the {about} (now|yet)"]
    when: [cooking, not overview]
    strict: true
  - sentences: ["which (way|side) (up|down|round) [first]"]
    arguments: {about: side}
    when: [cooking]
  - sentences: ["how many [{anything}] (at a time|at once|(per|in a|in each) batch)"]
    arguments: {about: batches}
    when: [cooking]
  - sentences: ["can <i> freeze (them|these|those)"]
    arguments: {about: freeze}
    when: [cooking]
  - sentences: ["how many [more] times [<should> <i> (do|repeat) (it|this|that)]"]
    arguments: {about: times}
    when: [cooking]
  - sentences:
      - "(what does|does) (it|the recipe) say [anything] about {about}"
      - "(when|where|at what point) (<should> <i>|does|do|did|is|are|should) {about}"
      - "what (<should> <i> do with|happens to|about) (the|my) {about}"
      - "what did (you|it) say (to do with|about) {about}"
      - "(<again>|read me) [just|only] the ((part|bit|step) (about|with) {about}|{about} (part|bit)) [again]"
      - "what (is|are) (the|my) {about} for"
      - "how (many [more] times|often) <should> <i> {about}"
      - "(which|what) step (has|uses|is|was|mentions) {about}"
      - "{about} (on or off|[on] or not)"
    when: [cooking]
    examples: [can it be left to stand all night, is it alright to let the dough sit for longer, does the lid stay on for this,
      should it be covered while it bakes, which rack of the oven do i use, which side goes down first, how far apart do i space them,
      how full do i fill the cases, how often should i turn them, does the tin get greased, does it matter what order they go in,
      should the pan come off the heat for this, do i strain the liquid off, is the fat poured away or kept,
      why does it have to be chilled, what is the point of the vinegar, are the onions fried or boiled, is it eaten hot or cold,
      how do i plate it up, what goes on the top at the end, can this be done on the hob rather than in the oven,
      do i really need to chill it, does it have to be left to stand, is the resting necessary, can i skip the soaking,
      what if i have no food processor, will it work in a slow cooker, do i keep stirring the whole time,
      does it get cooked separately or all together, should i give it a stir before serving, is this bit done in the fridge,
      does it sit in the fridge or on the side for now,
      am i allowed to open the oven door, can i lift the lid for a look, do i drain the beans, do i keep the liquid,
      should i pat it dry, do the seeds come out, do i wipe the pan out first, does the skin stay on,
      should the stock be hot, do i need to sift it, can they be touching on the tray, should i turn them over,
      does it need a stir now and then, is this step necessary, can i walk away and leave it, does the bone stay in,
      do i press it down, which goes in first]
  - sentences: ["(what [else|ingredients]|which ingredients) <should> <i> (add|put in|put inside|put) [to|in|into] [it|there|the (pan|bowl|pot|mixture)]"]
    arguments: {about: add}
    when: [cooking]
  - sentences: ["what (goes|would go) [well] with (it|this|that)", "(what|how) <should> <i> serve [with] (it|this|them) [with]",
      "what <should> <i> (have|eat) with (it|this|them)", "what (am i|are we) serving [with] (it|this|them) [with]", "what (is (it|this)|are they) served with"]
    arguments: {about: serve}
    when: [cooking]

make_ahead:
  - sentences: ["can (<i> (make|prepare|do|prep) (it|this|them|the {anything})|(it|this|the {anything}) be (made|prepared|done)) (ahead [of time]|in advance|earlier|the (day|night) before)",
      "what can <i> (make|prepare|do|prep) (ahead [of time]|in advance|the (day|night) before)",
      "(do <i>|is (it|this) something <i>) (need|have) to (start|make|do) [it|this|anything] (ahead|in advance|the (day|night) before)"]
    when: [cooking]

read_method:
  - sentences:
      - "(read|read me|read out|read aloud|read through|go through|run through|give me) (the (whole|entire|full|complete) (recipe|method|thing)|all [of] the (steps|instructions)|the (method|steps|instructions) [(of|to|for) (the|this) recipe]) [through|first|again]"
      - "what are [all] the steps"
      - "how does the recipe go"
      - "[give me|what is] (the gist|an overview|a rundown|a summary) [of (it|this|the recipe)]"
    when: [cooking]
  - sentences: ["(read|read me|go through|run through) (the rest [of (it|the recipe|the steps)]|the remaining steps|what is left)"]
    arguments: {ahead: "true"}
    when: [cooking, not listing]

read_tips:
  - sentences:
      - "[(are there|do you have|have you got|got|is there)] (any|a) (tips|tip|hints|hint|advice|tricks) [(for|on) (this|it|this recipe|the recipe|this dish)]"
      - "[read|read me|give me|what are] [the|some|a] (tips|tip|hints) [again]"
    when: [cooking]
    examples: [is there a trick to getting this right, does the author give any advice, anything i should watch out for,
      what pointers come with the recipe]
