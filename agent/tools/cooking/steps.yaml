rules:
  them: "it|them|this|that|these|those|this one|everything"
  then: "next|now|then|after|afterwards|from here"
  do_i: "<should> <i> [need to|have to]|(am i|are we) (supposed|meant|going) to|would you like me to|to"
  part: "the (part|bit|step|one) (with|where|when|about|for|that has|that says)"
  step: "step|instruction|direction|part|stage|bit|one|thing"
  go: "go|skip|jump|move|take me|get me|bring me|move on|go on|go back|skip ahead"
  ready: "[i am|we are] ready (for|to do|to hear)"

# or_more: in the middle of a list, these words ask for the rest of it.
next_step:
  - sentences:
      - "next [one|up]"
      - "[and] (what is|what comes|what happens|what goes in|what) next"
      - "(then|now) what"
      - "(then|now|next) <i> do what"
      - "what (now|then|else|happens now|happens then|comes now|comes then|follows)"
      - "and (then|now|next|after that|afterwards)"
      - "[i am|we are] ready for more"
      - "[is there|<should> <i> (do|add)] (anything|something) (else|more) [to (do|add)] [(to|in|into) (it|the mixture)]"
      - "[what|which] (is|are) the next [ingredient|ingredients|ones|few|two|three]"
      - "[the] next ingredient[s]"
      - "(what|which) ingredient[s] (is|are|comes|come) next"
      - "[<want>|you can] (go on|carry on|continue|keep going|proceed|go ahead|onward|onwards)"
      - "what [else|ingredient|ingredients] <do_i> (add|get|put in|prepare|take|need) <then>"
    arguments: {or_more: "true"}
    likely: [next, what's next, go on, continue]
  - sentences:
      - "[i am|we are|that is|it is|all|everything is] [all] (done|finished|ready)"
      - "(did|done|finished) (it|that|with that)"
      - "[that is|it is|they are] all in"
      - "i (did|have done|have finished) (it|that|so)"
    arguments: {or_more: "true"}
    weak: true
    likely: [done]
    examples: [i have done that step, all done with that, that has been taken care of, that part is out of the way,
      consider it done, step complete]
  - sentences:
      - "[the] next (step|instruction|direction|part|stage) [is]"
      - "next (stop|steps|set)"
      - "(what is|which is|what are|what about|tell me|give me|read|read me|<ready>|i need|can i (have|hear|get)|on to|onto) [the|my|our] (next|following) (<step>|steps|instructions|move|task) [<i> (need to|have to|should) (do|take)|to (do|take)|(of|in) (the|this) recipe]"
      - "(what|which) step (is|comes) next [in the recipe]"
      - "what (would|should) (the|my|our) next step be"
      - "[<want>] <go> [on] to the next [<step>]"
      - "[<want>] (move on|go forward|move forward|move along|move ahead)"
      - "[lets|i will] skip [this|that|it|this step|(this|that) (bit|part|one)|the wait|the waiting|ahead]"
      - "moving on"
      - "what [else] <do_i> do [with <them>] [<then>]"
      - "what <i> (should|need to|have to) do <then>"
      - "what (is next|comes next|happens|<do_i> do [next]) (after|once) {anything}"
      - "(after|once|when) {anything} what (is next|next|<do_i> do [<then>])"
      - "how <should> <i> (continue|proceed|go on|carry on) [with (the recipe|it|this)|from here]"
      - "[i am|we are|are we|am i] ready to (move on|continue|go on|proceed|keep going|carry on)"
      - "(are we|am i) ready for the next <step>"
      - "what <should> <i> (do|add) (when|after|once) {anything} (is|are|has|have) (up|done|over|ready|finished|passed)"
    likely: [next step]
    cues: ['^(?!.*\b(you|your|not|before|without)\b).*\b(i|we|my|our|me|lets)\b.*\b(next step|move on|(do|add) next)$']
    examples:
      - what do i have to do after i have done that
      - tell me how to continue
      - what is the following step
      - where do we go from here
      - give me the next instruction
      - lets keep moving
      - what else needs doing
      - anything else to do
      - is there something more for me to do
      - what should i do with it now
      - what do i do with this mixture
      - what am i to do with all these things
      - where does it go from here
      - what goes into the pan
      - what am i adding to the bowl
      - what do i throw in with them
      - which things get added at this point
      - what gets mixed in after that
      - i am waiting for the next instruction
      - go further in the recipe
      - read on
      - what is my next job
      - can we get on with the recipe
      - onto the following one
      - shall we tackle the next step
      - i would like the next step now
      - so which step follows
      - let me have the next bit
  - sentences: ["(next|next step|what is next|what is the next step) (for|on|with|in|of) [<the>] {dish}"]
  - sentences: ["what can i do (now|next)", "tell me more"]
    when: [cooking]
  - sentences:
      - "(what|which) are the (other|remaining) [two|three|four|few] ingredients"
      - "are there any (other|more) ingredients [to add|<i> need]"
    arguments: {or_more: "true"}
    when: [cooking, not overview]
  - sentences: [forward, after that]
    addressed: true
  - sentences:
      - "[<want>|should we|we can|how <should> <i>] (start|begin|get started|get going|get cooking) [cooking|preparing|to (cook|prepare)] [[with] the (recipe|steps|method|instructions|preparation|first <step>)]"
      - "lets (go|cook|do it|do this)"
      - "[off we|here we|okay] go"
      - "((fire|read) away|hit me|[lets] crack on)"
      - "(what is|which is|tell me|give me|read me|<ready>) [the|my|our] first <step> [<i> (need to|have to|should) (do|take)|(of|in|for|to) {anything}]"
      - "what (<do_i> do|to do|is|comes) (first|to (start|begin|get started))"
      - "what (is the first <step>|<do_i> do first) to {anything}"
      - "(how|where) <should> <i> (start|begin) [from]"
      - "skip the (ingredients|list|rest|prep)"
      - "first step"
      - "[i am|we are] ready to (start|begin|cook|go)"
    when: [overview]
    examples: [i have all the ingredients so lets begin, what is the first thing to do, how do we get going,
      i have got everything, take me into the method, what do i begin with, how is this one made,
      may we get the recipe under way now, on to the actual cooking]

previous_step:
  - sentences:
      - "[<want>] [go|step|move|skip] back [up] [(a|one|1) [step]]"
      - "[the] previous [<step>]"
      - "(a|one) step back"
      - "[<want>] <go> to the (previous <step>|<step> before [this|that])"
      - "go back to the last <step>"
      - "[what was] the <step> before [this|that|this one]"
      - "what (was|is) the previous <step>"
      - "[i think] <i> [have] (missed|skipped) a step"
      - "what (did <i> (have|need) to do|was i (meant|supposed) to do|came) before (this|that) [<step>]"
      - "what was the last (step|instruction|direction) [again]"
      - "(repeat|read) the previous <step>"
    likely: [back, go back, previous step]
    examples: [i need the step before this one, rewind one step, you went too far go back, what came before this,
      take me back a step, return to the earlier instruction]
  - sentences:
      - "[no|oops] (i was|we were) not (ready|done|finished) [yet|with (that|the last) <step>]"
      - "[no|oops] <i> (have|had) not (done|finished) the (last|previous) <step> [yet]"
      - "[no|oops] [that is|you have gone|you went|one] too far"
      - "[no|oops] i did not (say next|mean next|(want|mean|ask you) to (move|go) on)"
    when: [after next_step, cooking]

go_to_step:
  - sentences:
      - "[[<want>] <go> [back] to|back to|start (at|from|with)] step [number] {step}"
      - "[<want>] <go> [back] to the {step} step"
      - "(read|repeat|give me|read me) step [number] {step} [again]"
    likely: [go to step]
  - sentences: ["[<want>] (go|skip|jump|skip ahead|take me) [straight] to the ((last|final) step|end)"]
    arguments: {step: last}
  - sentences: ["[back to] [the] first step"]
    arguments: {step: first}
    when: [cooking, not overview]
    addressed: true

jump_steps:
  - sentences: ["[<want>] (skip|skip ahead|skip forward|go forward|move on|jump|jump ahead|forward) [by] {count} steps", "[go|skip] (forward|ahead) {count} [step]"]
  - sentences: ["[<want>] (skip|miss out|leave out) the next (step|one)"]
    arguments: {count: two}
    when: [cooking]
  - sentences: ["[<want>] [go|skip|jump|move|take me] back [by] {count} steps", "[go] {count} steps back", "[go] back {count}"]
    arguments: {back: "true"}

go_to_part:
  - sentences:
      - "[<want>] (go|skip|jump|take me|skip ahead|move on) to <part> {contents}"
      - "[<want>] (go|skip|jump|take me|skip ahead|move on) to the {contents} (part|bit|step)"
      - "[<want>] (skip|jump|(skip|jump) (ahead|forward)) to (the|where) {contents}"
      - "[<want>] (go|take me|move on) to (where|when) {contents}"
  - sentences: ["[<want>] (go|skip|jump|move|take me) [on|ahead|forward|straight] to the {contents}"]
    strict: true
  - sentences: ["[<want>] [go|take me|jump] back to the {contents}"]
    arguments: {back: "true"}
    strict: true
  - sentences:
      - "[<want>] (go|take me|jump|skip|) back to (<part>|where|when) {contents}"
      - "[<want>] (go|take me|jump|skip|) back to the {contents} (part|bit|step)"
      - "(start|read [it|the recipe]) [again] from (<part>|the|where) {contents} [again]"
    arguments: {back: "true"}

peek_step:
  - sentences:
      - "what (is|comes|happens|will <i> do|is left [to do]) after (this|that) [<step>]"
      - "what is (coming|coming up|ahead) [next|after this]"
      - "what (is|comes) next [after this [<step>]] [just] so (i know|i can get ready)"
      - "what (is|comes) next after this <step>"
      - "(preview|peek at) the next <step>"
      - "what will the next <step> be"
      - "what <should> <i> (need|get ready|get out|prepare) for the next <step>"
      - "what <do_i> do (when|after|once) the (timer|alarm) (goes [off]|rings|ends)"
      - "what (is|was) [in] step [number] {step} [again]"
      - "what does step {step} say"
      - "what (is|was) the {step} step [(of|in) (the|this) recipe|<i> (need to|have to|should|can) (do|take)] [again]"
    likely: [what comes after this]
    examples: [without moving on tell me the next step, give me a preview of what is coming, just so i know what will come later]
  - sentences: ["[what is] [the] (last|final) step"]
    arguments: {step: last}
  - sentences: ["what (<do_i> do|to do|comes) first", "(how|where) <should> <i> (start|begin)"]
    arguments: {step: first}
    when: [cooking, not overview]

where_am_i:
  - sentences:
      - "where (was i|am i|were we|are we) [up to|at|in the recipe]"
      - "[go|take me] back to where <i> (was|were)"
      - "(where (was i|am i|were we|are we)|(what|which) step (am i|are we|was i|were we) (on|at)) (on|with) the {anything}"
      - "where have <i> got to"
      - "where did <i> (leave off|get to|stop)"
      - "(what|which) step (am i|are we|was i|were we|is this|is it) [on|at|up to]"
      - "what (am i|are we|was i|were we) (making|cooking)"
      - "what is cooking"
      - "i (am lost|lost my place|have lost my place)"
    likely: [where was I]
    examples: [how far did we get, i have lost track of the recipe, which part are we up to, what is the name of this recipe,
      what dish are we making today]
  - sentences: ["(<want>|should we|we can|how <should> <i>) (start|begin) [with] (the|this) recipe"]
    when: [cooking, not overview]
  - sentences: ["what (am i|are we) (making|cooking|preparing|going to (make|cook|prepare|do)) (today|tonight)"]
    when: [cooking]
  - sentences: ["(i am|we are) back where (was i|were we)"]
  - sentences: ["(i am|we are) back"]
    when: [cooking]
    addressed: true

start_again:
  - sentences:
      - "[<want>] (start|begin) [the recipe] (again|over|all over|from (the (beginning|start|top)|scratch))"
      - "restart [the recipe]"
      - "[take it|read it] from the (top|beginning|start)"
      - "[<go>] [back] to the (beginning|start|top)"
    likely: [start again]

offer_to_start_again:
  - sentences: ["[<want>] (start|begin) (it|that|this) (over|all over|from (the (beginning|start|top)|scratch))"]
    when: [cooking, not after start_timer]
  - sentences: ["[<want>] (start|begin) (it|that|this) again"]
    when: [cooking, not paused, not after start_timer]

nothing:
  - sentences: ["next (time|week|weekend|month|year|day|door|to|of kin) [{anything}]"]
