rules:
  how_long: "[for] [about|roughly] (how long|how many (minutes|hours|seconds)|how much time)"
  they: "it|they|this|that|these|those"
  done: "done|ready|cooked|cooked through|finished|baked|enough|done enough"
  tell: "know|tell|see|check|test|be sure|make sure"

how_long:
  - sentences:
      - "<how_long> [for|was (it|that)|is (it|that)|did you say] [again]"
      - "<how_long> (<should> <i>|is (needed|required)|does|do|should|will|must|has|have|to|for|in|on|until|till|before|am i|are we|is it going to|is this going to) {about}"
      - "what (is|was) the (cooking|baking|cook|bake) time [for {about}] [again]"
      - "(when <should> <i> (take (it|them) (out|off) [{anything}]|(drain|remove|check|check on|flip|turn) (it|them) [over])|until when <should> <i> {anything})"
      - "when (<should>) <i> (stop|finish)"
      - "<how_long> (it|they|this) (needs|need|has|have|should|must) [to] {about}"
      - "<should> <i> (leave|marinate|chill|soak|rest) (it|them|this) [in [the fridge]] (overnight|[for] longer [than that])"
      - "(<should> <i>|does it (need|have) to) {about} for (a long time|long|a while)"
      - "is there a [specific|set|particular] (amount|length) of time"
    when: [cooking]
    likely: [how long]
    examples:
      - what is the timing on this
      - does it say for how many minutes
      - is there a time given for the onions
      - how long am i supposed to be kneading this dough
      - how long are they meant to stay in there
      - it goes in the oven for how long
      - will this take a while
      - when should i take it out of the oven
      - when does the pan come off the heat
      - how long is the wait
      - how long does the chicken need on each side
      - i forgot how many minutes you said
      - what sort of time are we looking at for the sauce
      - roughly how long before it thickens
      - does it have to rest for long
      - how long do i leave them to cool
      - should it stay in a few minutes longer
      - would it hurt to give it more time in the oven
      - how long does that go on for
      - how long are we talking
      - are we talking minutes or hours
      - how many minutes was that again
      - what is the least time it needs
      - is that a long wait
      - how long do these want
      - and that is for how long
      - how long do i give it
      - how long before i turn them
      - how long should that take me
      - do i need to keep waiting
      - when can i stop stirring
  - sentences:
      - "<how_long> (does|will) (the (whole|entire) (thing|recipe|dish)|(this|the) (recipe|dish)|it all) take [to (make|cook)]"
      - "<how_long> [(does|will) (it|this) take] (in total|in all|altogether|overall|[from] start to finish|to make)"
      - "what is the total time"
      - "is (it|this) a (long|quick|short|slow) (recipe|one)"
    arguments: {whole_recipe: "true"}
    when: [cooking]
    examples: [is this a quick recipe, how much time should i allow for the whole dish, does the recipe take long to make]

suggest_timer:
  - sentences:
      - "(what|<how_long>) <should> <i> [need to] (set|put) (the|a|my) timer [for|to|at|on]"
      - "<how_long> should the timer be [set for]"
      - "(do|will) <i> need a timer [for (this|that)]"
      - "<should> <i> (set|start) a timer for (this|that)"
      - "what <should> <i> put on the timer [{anything}]"
    when: [cooking]
    examples: [what time goes on the timer for this, how many minutes do i put on the timer, is it worth timing this step]

when_done:
  - sentences:
      - "(how|when) (<should>|would) (<i>|you) <tell> [when|if|that|whether] (<they>|{about}) (is|are|has|have) <done>"
      - "how (<should>|would) (<i>|you) <tell> [when to (take (it|them) (out|off)|stop)]"
      - "(when|how) (is|are|will) (<they>|{about}) [be] <done>"
      - "(what|how) should (<they>|{about}) look [like] [when (<they> (is|are) <done>|<done>)]"
      - "what [consistency|texture|colour] am i ((looking|waiting|watching|aiming|going|checking) for|after) [here]"
      - "how (thick|brown|dark|soft|golden|crisp|crispy|stiff|smooth) ((should|does|do) (<they>|{about}) [need to|have to] (get|go|end up)|(does|do) (<they>|{about}) (need|have) to be|do <i> let (it|them) (get|go))"
      - "until (when|what)"
      - "(is|are) <they> <done> [yet]"
      - "(is|are) {about} (done|ready|cooked [through|enough]|finished|baked|done enough) [yet]"
    when: [cooking]
    examples:
      - what tells me that it has cooked enough
      - what are the signs that the fish is done
      - is there some test for whether the cake is baked
      - what colour should they be when they come out
      - how brown do i let it get
      - what texture am i aiming for
      - how thick should the sauce end up
      - what consistency is it meant to have
      - at what point is it ready
      - can i tell by eye when they are finished
      - how will i recognise the moment to take it out
      - is it supposed to be soft by the end
      - do i wait for it to turn golden
      - how do i know it has had enough
      - what is the sign to stop
      - how soft do they need to be
      - how dark do i take it
      - should i take them out yet
      - is it time they came out
      - how do i know when it is simmering
      - what does done look like here
      - how would i know if it is cooked inside
      - how smooth does it have to be
      - are they ready once they change colour
      - how far do i take it
      - what am i watching out for
      - how do i check the middle is cooked

nothing:
  - examples:
      - how long will the drive take
      - how long until my parcel arrives
      - how long does a passport take to renew
      - how long do elephants live
      - how long has this been going on
      - how long is the film
      - how do i know if my tyres need air
      - how can i tell whether he is lying
      - when will my card be ready
      - is my order ready for collection
      - when should i change the oil
      - what time does the match start
      - it should take about five minutes
      - it is ready when the top is golden
      - is it golden brown yet on your side
      - does yours look smooth now
