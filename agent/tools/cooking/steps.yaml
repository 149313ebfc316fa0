rules:
  step: "step|instruction|direction|part|stage|bit|one|thing"
  go: "go|skip|jump|move|take me|get me|bring me|move on|go on|go back|skip ahead"
  ready: "[i am|we are] ready (for|to do|to hear)"

# or_more: in the middle of a list, these words ask for the rest of it.
next_step:
  - sentences:
      - "next [one|up]"
      - "[and] (what is|what comes|what) next"
      - "(then|now) what"
      - "what (now|then|else)"
      - "and then"
      - "(go on|carry on|continue|keep going|proceed|go ahead|onward|onwards)"
    arguments: {or_more: "true"}
    likely: [next, what's next, go on, continue]
  - sentences: ["[i am|we are|that is|it is|all] (done|finished|ready)", "(did|done|finished) (it|that)", "i (did|have done|have finished) (it|that)"]
    arguments: {or_more: "true"}
    weak: true
    likely: [done]
  - sentences:
      - "[the] next (step|instruction|direction|part|stage)"
      - "(what is|tell me|give me|read|read me|<ready>|i need|on to|onto) the next <step>"
      - "[<want>] <go> [on] to the next <step>"
      - "[<want>] (move on|go forward|move forward|move along|move ahead)"
      - "skip [this|that|it|this step|ahead]"
      - "forward"
      - "what <should> <i> [need to|have to] do (next|now|then)"
      - "[i am|we are] ready to (move on|continue|go on|proceed)"
    likely: [next step]
    examples:
      - what do i have to do after i have done that
      - okay that is in the pan what now
      - i have finished chopping so what comes next
      - tell me how to continue
      - what is the following step
      - where do we go from here
      - give me the next instruction
      - lets keep moving
      - what else needs doing
      - anything else to do
      - how do i proceed
      - what should i do with it now
  - examples:
      - i have done that step
      - that is all mixed in
      - the onions are chopped
      - okay the butter has melted
      - it is in the oven now
      - i have added the flour
      - i finished whisking the eggs
      - the oven is preheated
      - the water is boiling now
      - all done with that
      - that has been taken care of
      - i put everything in the bowl
    when: [cooking]
    weak: true
  - sentences:
      - "[<want>] (start|begin|get started|get going|get cooking|start cooking)"
      - "lets (go|cook|do it|do this)"
      - "(what is|tell me|give me|read me|<ready>) the first <step>"
      - "what <should> <i> [need to] do first"
      - "(how|where) <should> <i> (start|begin)"
      - "skip the ingredients"
      - "[i am|we are] ready to (start|begin|cook|go)"
    when: [overview]
    examples: [i have all the ingredients so lets begin, what is the first thing to do, how do we get going, i have got everything]

previous_step:
  - sentences:
      - "[<want>] [go|step|move|skip] back [up] [(a|one) [step]]"
      - "[the] previous [<step>]"
      - "(a|one) step back"
      - "[<want>] <go> to the (previous <step>|<step> before [this|that])"
      - "go back to the last <step>"
      - "[what was] the <step> before [this|that|this one]"
      - "what (was|is) the previous <step>"
      - "what was the last <step> [again]"
      - "(repeat|read) the previous <step>"
    likely: [back, go back, previous step]
    examples: [i need the step before this one, rewind one step, you went too far go back, what came before this,
      take me back a step, return to the earlier instruction]

go_to_step:
  - sentences:
      - "[[<want>] <go> [back] to|back to|start (at|from|with)] step [number] {step}"
      - "[<want>] <go> [back] to the {step} step"
      - "(read|repeat|give me|read me) step [number] {step} [again]"
    likely: [go to step]
  - sentences: ["[<want>] (go|skip|jump|skip ahead) to the ((last|final) step|end)"]
    arguments: {step: last}

peek_step:
  - sentences:
      - "what (is|comes|happens|will <i> do|do <i> do) after (this|that) [<step>]"
      - "what is (coming|coming up|ahead) [next|after this]"
      - "(preview|peek at) the next <step>"
      - "what will the next <step> be"
      - "what (is|was) [in] step [number] {step} [again]"
      - "what does step {step} say"
      - "what (is|was) the {step} step"
    likely: [what comes after this]
    examples: [without moving on tell me the next step, give me a preview of what is coming, just so i know what will come later]
  - sentences: ["what is the (last|final) step"]
    arguments: {step: last}

where_am_i:
  - sentences:
      - "where (was i|am i|were we|are we) [up to|at|in the recipe]"
      - "where did <i> (leave off|get to|stop)"
      - "(what|which) step (am i|are we|was i|were we|is this|is it) [on|at|up to]"
      - "what (am i|are we|was i|were we) (making|cooking)"
      - "what is cooking"
      - "i (am lost|lost my place|have lost my place)"
    likely: [where was I]
    examples: [how far did we get, i have lost track of the recipe, which part are we up to, what is the name of this recipe,
      what dish are we making today]

start_again:
  - sentences:
      - "[<want>] (start|begin) [it|the recipe] (again|over|all over|from (the (beginning|start|top)|scratch))"
      - "restart [the recipe]"
      - "[take it|read it] from the (top|beginning|start)"
      - "[<go>] [back] to the (beginning|start|top)"
    likely: [start again]
