rules:
  heat: "temperature|temp|heat|oven temperature|oven setting|heat setting|gas mark|setting"

how_hot:
  - sentences:
      - "(how (hot|warm|high)|how many degrees|[at|on|to] (what|which) <heat>) [was (it|that)|is (it|that)|did you say] [again]"
      - "(how (hot|warm|high)|how many degrees|[at|on|to] (what|which) <heat>) (<should> <i>|should|does|do|must|is|was|for|to|on|in|am i) {about}"
      - "(what (is|was)|give me|can i have) the [exact|right|correct] <heat> [again|<i> (need|should (use|have))|(for|of|in|on) {about}]"
      - "what <should> <i> (set|preheat|heat|put|turn) {about} (to|at|on)"
      - "what (should|does|is) (the oven|the hob|the stove|the heat) [need to] [be] (at|on|set to|set at)"
      - "what (kind|sort|level) of <heat> [am i on|is it on|<should> <i> (use|want|need)]"
      - "[oven] temperature"
      - "[(what is|give me|can i have|could i have)] the <heat> in {about}"
      - "(high|low|medium) [heat] or (high|low|medium) [heat]"
    when: [cooking]
    likely: [how hot]
    examples:
      - where do i set the dial on the oven
      - i forgot the oven temperature
      - does it give a temperature
      - should the pan be very hot
      - do i want a big flame or a small one
      - how far up do i turn the burner
      - is this on a gentle heat
      - the oven goes to what
      - what is the baking temperature in fahrenheit
      - give me the oven heat in celsius
      - was that figure fahrenheit or celsius
      - does the oven stay at the same heat
      - what level should the stove be on
      - how hot does the oil have to get
      - which oven mode do i choose
      - what temperature is best for frying these
      - what am i putting the oven on
      - turn it down to what
      - what was the oven on again
      - full blast or gentle
      - how fierce should the flame be
      - which ring setting
      - do i lower the heat for this
      - is the heat still on high
      - what do i turn it up to
      - how many degrees was that
      - do i need to preheat the oven
  - sentences: ["(what|which) (number|<heat>) on the (hob|stove|dial)"]
    arguments: {about: hob}
    when: [cooking]
  - sentences: ["is that [for] [a|the] fan [oven] [or (not|normal|conventional|regular)]"]
    arguments: {about: fan oven or not}
    when: [cooking]
  - sentences: ["what about (for|in|with) a fan oven",
      "[for|in|with] [a|my] fan oven (what <heat>|how hot) [is (it|that)|should it be]",
      "(<i> (have|have got|am using|are using)|mine is|it is) a fan oven [so] (what should it be|what <should> <i> (set|put) it (to|at|on))"]
    arguments: {about: fan oven}
    when: [cooking]

nothing:
  - examples: [how hot is it in cairo today, how warm will it be at the weekend, set the thermostat to twenty degrees,
      what temperature is the living room, how hot is the sun, he has a high temperature, turn the heating up]
