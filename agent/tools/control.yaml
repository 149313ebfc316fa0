rules:
  speak: "speak|talk|read|go"
  about: "(help [me] with|how (do|does)|how do i use) [the|my|your]"
  volume: "[(set|turn|put|change) (the|your)|set] volume [up|down] [to|at|on] [level]"
  bit: "a (bit|little|little bit|lot)|much|even"

stop:
  - sentences:
      - "(stop|cease|quit) [doing (that|it)|it|that|talking|speaking|reading|ringing|beeping|there|stop]"
      - "(wait|hold on|hang on|hold it|pause|slow down there) [a (second|sec|minute|moment|bit)|there|wait]"
      - "[be] (quiet|silent)"
      - "(shush|hush|shh|silence|shut up|shut off|shut it|zip it)"
      - "(i am|we are) not (ready|done|finished|there) [yet]"
      - "that ((is|will be|would be) (all|enough)|will do) for now"
      - "[that is] enough"
      - "you can stop [talking|that|there]"
      - "(one|just a|give me a) (second|sec|moment|minute)"
    likely: [stop, wait]
    cues: ['\bshut (\w+ ){0,2}up\b', '\b(stop|quit|cease|refrain from|no more) (talking|speaking)( \w+)?$', '\bnot want you to (speak|talk)\b']
    weak: true
    interrupts: true
    examples: [you can stop talking now, i am not ready yet, hold that thought, not so fast i am still chopping,
      please be quiet for a bit, let me catch up, that will do you can be silent, quit reading, cut it out,
      no more talking, break off there, halt, enough of that now, end what you are saying]
  - sentences: ["(okay|alright|thanks|thank you|got it|i know|i heard [you]|dismiss|off|cancel|turn it off|coming|mute)",
      "[(yes|yeah|yep|yup|okay|alright) [yes|yeah]] (got it|i (hear|heard|have got|got) [you|it|that]|i know|i am (coming|on it|on my way))",
      "[i have|i] (turned|flipped) [it|them] [over]", "(it is|they are) ((turned|flipped) [over]|out|off)"]
    when: [ringing]
    interrupts: true

repeat:
  - sentences:
      - "(repeat|restate|reiterate) [that|it|yourself] [again|once more|one more time]"
      - "(say|read|tell me|give me|play) [that|it|those|them|all that] (again|once more|one more time)"
      - "say (that|it) over [again]"
      - "(again|replay|come again|once more|one more time|pardon|pardon me|i beg your pardon|say what)"
      - "what (did you [just] say|was that|was the last thing you said|were your [last] words|you [just] said) [again|before]"
      - "i (did not|could not) [quite] (hear|catch|get|understand) [that|you|it|what you [just] said]"
      - "i (missed (that|it)|(did not|could not) make (that|it) out)"
      - "i (was not|were not) (listening|paying attention)"
      - "i (can not|do not) understand [you|that]"
    likely: [repeat, say that again]
    cues: ['^(?!.*\b(not (do|repeat|say)|after me|song|track|with the)\b).*\b(repeat|replay|(say|said|spoken|hear|come)\b.* (again|once more|one more time))\b']
    examples:
      - i did not quite hear what you said
      - could you go over that once more
      - i would like that said over
      - please have it repeated
      - what was it you just told me
      - run that by me again
      - sorry the fan is loud what was that
      - i need to hear that a second time
      - repeat what you said last
      - would you mind saying that again
      - i was not listening say it again
      - what were you saying
      - give me that answer a second time
      - that went right past me
      - the tap was running i heard none of that
      - play back your last reply
      - i can not remember what you just told me
      - go through it one more time
  - sentences: [resume]
    when: [not paused]
  - sentences: ["(what|sorry|huh)"]
    addressed: true
  - sentences:
      - "(repeat|read|say|reread) [me] (the|this|that) [current|whole|same] (step|instruction|instructions) [again|once more]"
      - "repeat step"
      - "what (is|was) (the current|this|that) (step|instruction) [again]"
      - "what (is|was) the (step|instruction) again"
      - "current step"
      - "what (am i|are we) [supposed to be|meant to be] doing [again]"
    arguments: {what: step}
    examples: [read me this step one more time, i forgot what this step says, remind me what i have to do here,
      what did this step say again, go over the current instruction again]

help:
  - sentences:
      - "[i need] help [me]"
      - "what can (i|you|we) (say|do|ask|ask you|ask for|help with|help me with)"
      - "(who|what) are you"
      - "how (do you|does this) work"
    likely: [help]
    cues: ['\b(what|which|kinds?|sorts?|types?)\b.*\b(i (can |should |could )?ask( you)?( about)?$|(can you|you can|you able to) (do|answer|help)( me)?( with| for me)?$)',
      '\b(can|could|may|should|am) i (able to |allowed to )?ask( you)?( about)?( anything)?$',
      '^what (\w+ ){0,3}(tasks|things|questions|queries|commands|topics|subjects) (can|do|are|should) (you|i \w+ you)\b']
    examples: [what kinds of things can i ask you, what are you able to do, what commands do you understand,
      how do i use you, tell me what you know how to do, what are my options here, what subjects do you know about,
      what sort of questions can you answer, list your skills, what are you good for, which topics do you cover,
      in what ways can you be of use to me, give me some examples of things to say, what features have you got,
      explain your abilities, which subjects do you understand, what sorts of things are you familiar with, what do you know about, how can you assist me, i have no idea what to ask you,
      is there anything you can not do, which jobs can you handle, what requests will you take, am i free to ask you any question]
  - sentences:
      - "what (else|other things|more) (can|do) (you|i) (do|know|say|ask|ask you|ask for|help with|help me with)"
      - "(is that all|is there anything else) you can do"
      - "can you do anything else"
      - "more help"
    arguments: {topic: more}
  - sentences: ["what else", "(tell me|anything) (more|else)"]
    arguments: {topic: more}
    when: [after help]
  - sentences: ["<about> (timers|reminders|alarms) [work]", "how do i set a (timer|reminder)"]
    arguments: {topic: timers}
  - sentences: ["[(start|set|run) [a|the]] (stopwatch|stop watch)", "[start] (count|counting) up"]
    arguments: {topic: stopwatch}
  - sentences: ["<about> (shopping|shopping list|shopping lists|list) [work]"]
    arguments: {topic: shopping}
  - sentences: ["<about> (allergies|diets) [work]"]
    arguments: {topic: allergies}
  - sentences: ["<about> (prices|costs) [work]"]
    arguments: {topic: prices}
  - sentences: ["<about> (search|searching|finding recipes) [work]"]
    arguments: {topic: finding}

set_pace:
  - sentences: ["[<speak>] [<bit>] (slower|more slowly|slowly)", "slow [it] down [<bit>]", "(do not|not) [<speak>] [so] (fast|quickly)", "[you are] [talking|speaking] too (fast|quickly)"]
    arguments: {change: slower}
    likely: [slower]
    cues: ['^(?!.*\b(too|so|not)\b).*\b(say|read|repeat|speak|talk)\b.*\bslow(ly|er)\b', '\bslow (it |your \w+ )?down\b', '\b(talk|speak)\w* .*(slower|(too|so) (fast|quick|rapid))', '\bhow (fast|quickly|rapidly) you\b']
    examples: [i can not keep up with how fast you talk, take your speech down a gear, lower your talking speed,
      i would like you to speak at a slower pace, you talk too quickly for me,
      take your time when you speak, do not rush your words, your voice is racing, read at half the speed]
  - sentences: ["[<speak>] [<bit>] (faster|quicker|more quickly)", "speed [it] up [<bit>]", "(do not|not) [<speak>] so (slow|slowly)", "[you are] [talking|speaking] too (slow|slowly)"]
    arguments: {change: faster}
    likely: [faster]
    cues: ['\b(talk|speak)\w* .*(faster|quicker|(too|so) slow)', '\bspeed up .*(talk|speak|speech|voice)']
    examples: [pick up the pace when you talk, raise your talking speed, i would like you to speak at a quicker pace,
      you talk too slowly for me, hurry up your speech, your voice drags, do not talk so slowly, get through the words quicker]
  - sentences: ["(say|read|repeat|do|give) [me] (that|it) [bit|part|step|one] [again] [but] [<bit>] (slower|more slowly|slowly)", "again [but] (slower|slowly)"]
    arguments: {change: slower, again: "true"}
  - sentences: ["[(<speak>|go back) (at|to)] [your|the] (normal|usual|default|regular) (speed|pace)", "(speak|talk) normally"]
    arguments: {change: usual}

set_volume:
  - sentences:
      - "[<speak>|be] [<bit>] louder"
      - "(speak up|volume up|turn (it|yourself|the volume) up|(turn up|increase|raise) (the|your) volume) [<bit>]"
      - "i can not hear [you|a thing|anything]"
      - "[you are] too quiet"
    arguments: {change: louder}
    likely: [louder]
    cues: ['\b(increase|raise|up)\b.*\bvolume\b', '\bvolume\b.*\b(up|higher)\b']
    examples: [i can barely hear you, boost the sound, make your voice louder, more volume, crank up the speaker,
      put the volume higher, you are too faint over the fan, pump the sound up a few notches]
  - sentences:
      - "[<speak>|be] [<bit>] (quieter|softer|more quietly|more softly)"
      - "(volume down|turn (yourself|the volume) down|(turn down|decrease|lower|reduce) (the|your) volume) [<bit>]"
      - "[you are] too loud"
    arguments: {change: quieter}
    likely: [quieter]
    cues: ['\b(decrease|lower|reduce|down)\b.*\bvolume\b', '\bvolume\b.*\b(down|lower)\b']
    examples: [keep your voice down, bring the sound down, less volume, you are shouting, make the speaker softer,
      put the volume lower, not so loud, drop the sound a few notches, whisper]
  - sentences: ["(say|read|repeat) (that|it) [again] [<bit>] louder", "again [but] louder"]
    arguments: {change: louder, again: "true"}
  - sentences: ["(turn|keep) it down [<bit>]"]
    arguments: {change: quieter}
    addressed: true
  - sentences: ["[go back to] [your|the] (normal|usual|default|regular) volume"]
    arguments: {change: usual}
  - sentences: ["<volume> {level} [percent|%]"]
  - sentences: ["(max|maximum|full|top) volume", "<volume> [the] (max|maximum|full)", "[<speak>] as loud as (you can|possible)"]
    arguments: {level: "10"}
  - sentences: ["(min|minimum|lowest) volume", "<volume> [the] (min|minimum|lowest)"]
    arguments: {level: "1"}

volume_status:
  - sentences: ["what is (the|your) [current] volume [level|at|set to|set at]", "how loud are you", "what volume (are you|is it) [at|on]"]

set_listening:
  - sentences:
      - "only (answer|respond|listen|reply) (to|for) (chef|your name|the wake word|jarvis|computer)"
      - "only (answer|respond|listen|reply) (if|when) i (say|call|use) (chef|you|your name|the wake word)"
      - "(answer|respond|listen|reply) only to (chef|your name|the wake word)"
      - "only answer to"
    arguments: {wake_word_only: "true"}
    addressed: true
  - sentences:
      - "(answer|respond|listen|reply) without (chef|your name|the wake word)"
      - "(answer|respond|listen|reply) (to everything|normally|as usual)"
      - "(stop only answering|do not only answer) to (chef|your name|the wake word)"
    arguments: {wake_word_only: "false"}
    addressed: true

never_mind:
  - sentences:
      - "(never mind|nothing|cancel|cancel it|forget it|leave it|no matter|it does not matter|neither|none|abort)"
      - "(cancel|abort|stop|end|halt|drop|forget|ignore|terminate|discontinue|quit) [(the|that|this|my|your)] [last|previous|current|present] (request|command|action|task|question|operation|process)"
      - "i [have] changed my mind"
      - "((never mind|scrap) (that|this)|forget this)"
      - "((end|kill|terminate|disregard) (it|this|that)|exit)"
      - "i do not (need|want) (it|that|this) (any more|anymore|after all)"
      - "do not (do|finish) (it|that|this)"
      - "(no need for|i do not (need|want)|i can do without) a timer"
      - "do not (cancel|stop|pause|start|set|move|go|skip|change|delete|remove|undo) [{anything}]"
    addressed: true
    cues: ['\b(cancel|abort|terminate|stop|halt|negate|disregard|ignore|end|scrap|skip|forget)\b.*\b(request|command|action|task|input|process|program|operation|i (just )?(said|asked))\b']
    examples: [ignore what i said, i was not talking to you, forget i asked, never mind about that, drop that request,
      call that off, on second thoughts do not, abandon that command, disregard the last thing, do not go through with it,
      cancel what i just asked for, stop what you are doing, cancel cancel, i take that back never mind, please cancel all that, i no longer want that done]

acknowledge:
  - sentences: ["i (will|can) do (that|it|so)", "(i am on it|[i am] working on it|i am doing (that|it))"]
    when: [cooking]
    weak: true
    examples: [i will get started on that, i shall do that straight away, let me go and find one, i will give it a try]
  - sentences: ["(nice one|you are (a star|the best))", "(thanks|thank you|cheers|many thanks|ta) [very much|so much|a lot] [for (that|your help|the help)]"]
    arguments: {kind: thanks}
    weak: true
    examples: [i appreciate the help, you have been very helpful, thanks for walking me through it, much obliged]
  - sentences: ["(hello|hi|hey|good (morning|afternoon|evening)) [there]", "are you (there|listening|awake)", "can you hear me"]
    arguments: {kind: hello}
    weak: true
    examples: [hello how are you, hi how is it going, how are you doing today]
  - sentences: ["(that is all|that will be all|we are [all] done) [for (today|tonight)]"]
    arguments: {kind: goodbye}
    when: [not cooking]
    weak: true
  - sentences: ["[nice one] (goodbye|bye|bye bye|good night|[night] night|cheerio|see you [later|tomorrow|soon]|(speak|talk) [to you] (later|soon)) [for now]"]
    arguments: {kind: goodbye}
    weak: true
    examples: [talk to you later, that is all for today goodbye, it was nice cooking with you]
