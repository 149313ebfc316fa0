rules:
  timer: "timer|timers|countdown|count down|alarm|time or|timor|tymer|tamer"
  set: "(set|start|put|make|create|begin|run|add|sit|said|sets|get|do|give me|i need|i want|i would like|lets have|lets set|lets start|set me|put on|set up|stick|stick on|pop|pop on|chuck|whack|bung|throw|throw on|can i (have|get)) [up]"
  a: "a|an|the|another|a new|a second|my|one more"
  for: "for|four|of|to|at|on"
  called: "(called|named|labelled|labeled|for|and call it|and name it|call it) [<the>]"
  which: "[<the>] [{timer}] <timer>|[<the>] <timer> (for|called|named|on) [<the>] {timer}|the {timer} one"
  whichever: "<which>|[the] {timer}"
  all: "(all|both|every) [of] [<the>] <timer>"
  alert: "(tell|alert|notify|ping|wake|buzz|call|warn) me [up]|let me know|give (me|us) a (shout|nudge|call)|shout|ring|beep|sound (the|an) alarm"
  left: "left|remaining|to go|remains"
  cancel: "cancel|stop|delete|remove|clear|kill|end|scrap|drop|dismiss|silence|forget|turn off|switch off|shut off|get rid of|council|counsel"

start_timer:
  - sentences:
      - "[<set>] [<a>] <timer> [on] [<for>] [about] {duration} [from now] [<called> {label}]"
      - "[<set>] [<a>] {duration} <timer> [on] [<called> {label}]"
      - "[<set>] [<a>] {label} <timer> [on] [<for>] [about] {duration}"
      - "[<set>] [<a>] {duration} {label} <timer> [on]"
      - "[<set>] [<a>] <timer> [on] (<called>|on [<the>]) {label} [<for>] {duration}"
      - "(set|start|said) <a> [{label}] time (of|for) {duration}"
      - "time of {duration}"
      - "[<set>] (two|three|2|3) timers [one] [for] {duration} [<called> {label}]"
      - "(time|count down) [for] {duration} [<called> {label}]"
      - "time [<the>] {label} [for] {duration}"
      - "(set|put|give (me|it|that|them)|stick) {duration} on the (clock|<timer>) [<called> {label}]"
      - "(set|start) {duration} (for|on) [<the>] {label}"
      - "(put|stick) ({duration} on|on {duration}) for [<the>] {label}"
      - "<alert> (in|after) {duration} [for the {label}]"
      - "(in|after) {duration} (<alert>|tell me|let me know)"
      - "<alert> (when|once) it has been {duration}"
      - "[<set>] [<a>] <timer> (to|that will) (go off|ring|sound|last|run) [in|after|for] {duration}"
      - "set [for] {duration}"
      - "(do|get|set) (me|us) {duration} [<called> {label}]"
      - "{duration} (go|starting [from] now|from now go)"
      - "[<set>] [<a>] [{label}] <timer> (until|till|to go off at) {duration}"
      - "(i need|give me) {duration} (for|on) the {label}"
      - "(tell me|let me know|alert me|remind me) when {duration} (is|are|has|have) (up|passed|gone|gone by|over)"
    likely: [set a timer]
    cues: ['^(?!.*\b(cancel|stop|add|more|left|pause|off the|change|not|how|did|what)\b)(?=.*\b(timer|countdown)\b).*\b(minutes?|seconds?|hours?)\b']
    examples:
      - i need a timer going for ten minutes
      - could i get a five minute timer
      - count twenty minutes for me
      - start timing eight minutes
      - i would like you to time half an hour
      - keep track of twelve minutes for the rice
      - put the timer on for the potatoes twenty minutes
      - get a countdown going for three minutes
      - let me know once fifteen minutes have passed
      - sound an alarm after four minutes
      - can i have a timer for the eggs six minutes
      - the cake needs forty minutes set a timer
      - i want a timer to go off in two minutes
      - start a twenty minute one
      - do me another one for eight minutes
      - a second timer ten minutes for the peas
      - stick a timer on for six minutes would you
      - buzz me in a quarter of an hour
      - get twelve minutes going for the noodles
      - count down three minutes for this side
      - i want five minutes on the clock for these
      - seven minutes on the timer
  - sentences:
      - "[<set>] [<a>] <timer> [on|going] [for [it|that|this|this step|them|those|these]] [too|as well]"
      - "<set> [<a>] {label} <timer> [on|for]"
      - "<set> [<a>] <timer> (<called>|for (a|an|some)) {label}"
      - "(set|start) (that|this) <timer> [going]"
      - "time (it|that|this|this step|both sides|each side) [too|as well]"
      - "start timing [it|that|this]"
      - "(time|start timing) the {label}"
    when: [not paused]
    unfinished: true
    cues: ['\b(set|start|need|want|create)( up| me)? an? timer?$']
    examples: [i am going to need a timer, could we get a countdown running, get a timer ready for me, i have something to time]
  - sentences: ["(set|create) [<a>] [{label}] <timer>", "start (a|another) [{label}] <timer>", "<set> (two|three|2|3) timers"]
    unfinished: true
  - sentences: ["[yes|yeah] [go on [then]] (set|start) (it|that|one) [going] [for the (shorter|shortest|lower) (time|one|end)]",
      "[a] <timer> for the {label}", "[a|the] {label} timer"]
    when: [cooking, timer offered, not paused]
  - sentences: ["[yes|yeah] [go on [then]] [(set|start) (it|that|one) [going] for|go (for|with)] the (longer|longest|higher|full) (time|one|end)"]
    arguments: {longest: "true"}
    when: [timed step, not paused]
  - sentences: ["<set> <a> {duration} one [<called> {label}]", "[<set>] (another|a second|a third|a new) one [for] {duration} [<called> {label}]"]
    when: [cooking]
  - sentences: ["(set|start) (it|that|one) [going] [too|as well]"]
    when: [cooking, after how_long, not paused, not overview]
  - sentences: ["(set|start) (it|that|one) [going]", "start the clock", "[yes|yeah] (time|count) (it|that) [down]",
      "{duration} [right|yeah|yes|okay] [so] (set|start) (it|that) [going]"]
    when: [timed step, not paused, not on timers]
  - sentences: ["give (it|them|that) {duration}"]
    when: [cooking, not timing]
    addressed: true
  - sentences: ["give me {duration}", "[lets|i will] (go (for|with)|do|say|call it) {duration}"]
    when: [timed step, not timing]
    addressed: true
  - sentences: ["[lets] go (for|with) {duration}"]
    when: [timed step, after how_long]
  - sentences: ["{duration} on the clock", "[the] {label} (is|are) ([going] (in|on)|cooking|boiling|simmering|frying|baking|soaking|resting|chilling) [now] [so] [give (me|it|them)] {duration}"]
    when: [cooking, not ringing]
    addressed: true
  - sentences: ["(set|start) one for {duration}", "give (it|them|that) {duration}", "(put|stick) {duration} on"]
    when: [cooking, timer offered]
  - sentences: ["start (the|that) <timer>"]
    when: [cooking, not paused]
    likely: [start the timer]
  - sentences: ["[set] (one|another) for <the> {label} for {duration}", "[set] (one|another) for {duration} to {anything}"]
    addressed: true
  - sentences: ["[set|start] another [one] for {duration} [<called> {label}]", "[set|start] (a|an|another) {label} one for {duration}",
      "[and] [set|start] (another [one]|one) for [<the>] {label} [[for] {duration}]", "(and|plus|also) {duration} (for|on) [<the>|some] {label}",
      "(and|plus|also) [for] [<the>] {label} [for] {duration}"]
    when: [after start_timer]
  - sentences: ["(put|stick|pop) {duration} on [for (it|that|this)]"]
    when: [cooking, not timing]
    addressed: true
  - sentences: ["{duration} (for|on) the {label} please"]
    strict: true
    addressed: true
  - sentences: ["put the {label} on for {duration}"]
    strict: true
    addressed: true
  - sentences: ["{duration} [on the timer] [please] [and] (call|name) it {label}"]
  - sentences: ["(<alert>|tell me) when (it is|they are|that is|the time is) (done|ready|up)"]
    when: [cooking, not timing]
  # Said of a dish that is cooking, these would be checking a figure.
  - sentences: ["{label} {duration}", "{duration} (for|on) the {label}"]
    when: [timing, not cooking]
    strict: true
    addressed: true

timer_due:
  - sentences:
      - "(when|what time) (does|will|is) <which> (go off|end|finish|ring|done|be done|up|due)"
      - "(which|what) <timer> (is|will|goes off|finishes|ends|rings) [go off|finish|end|ring|be done|done|up|due] (first|next|soonest)"
      - "(what|when) is the next <timer>"
  - sentences:
      - "which [one] (will (go off|finish|end|ring|be done)|is (done|up|due)|goes off|finishes|ends|rings) (first|next|soonest)"
      - "which [one] is (nearly|almost|closest to [being]) (done|up|finished)"
      - "which [one] is (going [off]|going to (go [off]|finish|ring)|finishing|ending) (first|next)"
      - "(when|what time) (will|is|does) (that|it) ([going to] (go off|ring)|finish)"
      - "what time (will|is) that [going to] be (done|ready|up)"
      - "(when|what time) (will|is|are|do|does) the {timer} ([going to] be (done|ready)|done|ready|come out|finish)"
    when: [timing]
    strict: true

timer_status:
  - sentences:
      - "how (long|much time|much longer|many minutes|much) [is|are|is there|do <i> have|have <i> got] [<left>] (on|for|in|until) <which>"
      - "[what is] [the] time <left> (on|for|in) <which>"
      - "what is <left> on <which>"
      - "[what is] [the] status (of|on) <which>"
      - "[<the>] [{timer}] <timer> (status|check|update)"
      - "(check|check on|list|read|show|show me) (<which>|<all>)"
      - "how (is|are) (<which>|<all>) [doing|going|looking]"
      - "(what|which|how many) <timer> (are|is|do <i> have|have <i> got|are there) [running|set|on|going|left]"
      - "(is|are) [there] [a|any|<the>] [{timer}] <timer> [still] (running|set|on|going|done|up|finished|paused) [yet]"
      - "where is <which> [at]"
      - "what is <which> [set] for"
      - "(do <i> have|have <i> got|are there|did <i> set) (any|a|an) (<timer>|alarms|reminder|reminders) [set|running|on|going]"
      - "(what time|when) is <the> [{timer}] (alarm|reminder) [set for|for|set to]"
    examples:
      - how are my timers getting on
      - is the timer nearly up
      - how far along is the timer
      - what does the timer say
      - how long until the timer goes off
      - did i set a timer
      - tell me about my timers
      - how many seconds are still on the countdown
      - is there much time left on the pasta timer
  - sentences:
      - "how (long|much time|many minutes|much more time) [is|are|is there|do <i> have|have <i> got] <left> [(on|for) <whichever>]"
      - "how much longer [(on|for) <whichever>]"
      - "[what is the] time <left>"
      - "what (is|have <i> got) [still] running"
      - "is there (long|much time|much longer) <left>"
      - "how (long|much longer) (has|have) [<the>] {timer} got [<left>]"
      - "how (long|much longer) (until|till|before) [<the>] {timer} (is|are) (done|ready)"
    when: [timing]
    likely: [how long is left, timer status]
  - sentences: ["is it still (going|running|on|counting)", "which is which", "what is left on (everything|each [one]|both|them [all]|all of them)", "how (much|long) is left on (it|that)", "how [are] we doing (on|for) time", "did you (set|start) (it|that|<which>)",
      "how (long|much time) (have <i> got|do <i> have|on (each|both|them|everything) [one|of them])", "how (is|are) (it|they) doing for time"]
    when: [timing]
    examples: [where are we on time, how is the time looking, what is it down to, is it close to ringing, is that still counting down,
      has it got long to go, much longer to wait, how far off is the beep, are we near the end of the countdown,
      how many minutes to go on it, what have we got on the clock, what is on the timers,
      run through what is counting down, how is that countdown looking]
  - sentences: ["how (long|much time|much longer) [is|has it got] [<left>] (on|for) (it|that|that one)", "how long has (it|that) got [<left>]", "how long now"]
    when: [timing, on timers]
  - sentences: ["how (long|many minutes|much time) (on|for) [the] {timer}", "how (is|are) the {timer} (doing|getting on|coming along)",
      "(how are we doing|where are we) (on|with|for) the {timer}", "how much is left", "how (is|are) the {timer}",
      "how long (until|till|before) the {timer} [(come|comes) (out|off)]", "(is|are) the {timer} (nearly|almost) (done|ready|there) [yet]"]
    when: [timing]
    strict: true
  - sentences: ["(is|are) the {timer} (done|ready) [yet]", "what is left"]
    when: [timing, not cooking]
    strict: true
  - sentences: ["how (long|much time) [is] <left>"]
    when: [not cooking]
    addressed: true
  - sentences:
      - "(what|which) reminders (are set|are there|do <i> have|have <i> got) [set]"
      - "(list|read|check|what are) <the> reminders"
    arguments: {timer: reminders}
  - sentences: ["(what|which) alarms (are set|are there|do <i> have|have <i> got) [set]", "(list|read|check) <the> alarms"]

time_elapsed:
  - sentences: ["how long (has|have) <which> been (running|going|on)", "how long ago did <i> (start|set) <which>"]
  - sentences:
      - "how long (has|have) (it|they|that|this|the {timer}) been [in|on|cooking|baking|boiling|simmering|resting|going] [in the oven] [for]"
      - "how (much time|many minutes) (has|have) (passed|gone by|gone|elapsed)"
    when: [timing]
  - sentences: ["how long (has|have) (it|they|the {anything}) (been (in|on|cooking|baking) [the oven] [for]|got [left|to go])"]
    when: [cooking, not timing]
  - sentences: ["how long (has|have) the {timer} had [so far]"]
    when: [timing]
    strict: true

timer_length:
  - sentences: ["(how long|what) did (<i>|you) set (it|that|<which>) (for|to|at)", "how long (was|is) <which> [set] for"]
    when: [timing]

last_alarm:
  - sentences: ["what was that one for"]
    addressed: true
  - sentences:
      - "(which|what) <timer> (was (that|it)|is (that|ringing|going off)|[just] (went off|rang|finished))"
      - "what (was|is) that (beep|beeping|noise|ringing|alarm) [for]"
      - "what was (that|the) (<timer>|beep|beeping|noise|ringing) [for]"
      - "did (a|<the>) <timer> [just|already] (go off|ring)"
      - "what [just] (went off|rang)"
    examples: [which one of the timers just rang, what was the alarm about, did i miss a timer, when did the timer go off]
  - sentences: ["(what|which [one]) is (that|this|it) [one] [for]", "is (that|it) the {anything} or the {anything}"]
    when: [ringing]

cancel_timer:
  - sentences:
      - "<cancel> [<the>] ({timer} reminder|(reminder|alarm) (about|for|at|to|on) [<the>] {timer})"
      - "[you can] (stop|quit) reminding (me|us) (about|to|of) [<the>] {timer}"
      - "<cancel> <which>"
      - "(turn|switch|shut) <which> off"
      - "<which> off"
      - "i do not (need|want) <which> [any more|anymore]"
    likely: [cancel the timer]
    examples:
      - get that timer out of the way
      - you can abort the countdown
      - i am finished with the rice timer
      - the timer can go now
      - disable the timer i set
      - make the alarm shut up
  - sentences: ["<cancel> [<the>] reminder"]
    arguments: {timer: reminder}
  - sentences: ["[you can] (stop|quit) (reminding|nagging) (me|us)", "(do not|no need to) (remind|keep reminding) me [again|any more|anymore]"]
    arguments: {timer: reminder that repeats}
  - sentences: ["<cancel> [all|both] [of] [<the>] reminders", "(no more|[that is] enough) reminders"]
    arguments: {timer: reminders}
  - sentences: ["<cancel> [all|both] [of] [<the>] alarms"]
    arguments: {timer: alarms}
  - sentences: ["<cancel> (<all>|everything|them all|all [of them]) (except|but|apart from|other than) [for] [<the>] {keep} [<timer>|one]"]
    arguments: {timer: all}
    when: [timing]
  - sentences: ["<cancel> <all>", "(turn|switch) <all> off", "<cancel> [<the>|any] timers"]
    arguments: {timer: all}
  - sentences: ["(cancel|kill|scrap|delete) the {timer}"]
    when: [timing, cooking]
    strict: true
  - sentences: ["(stop|cancel) the {timer}", "the {timer} (is|are) (done|out|off)", "i (have taken|took) the {timer} (out|off)"]
    when: [timing, not cooking]
    strict: true
  - sentences: ["undo (the|that) [last] <timer>"]
    arguments: {timer: last}
  - sentences: ["(cancel|scrap|kill|delete) (that|it) [one]"]
    arguments: {timer: last}
    when: [after start_timer, timing]
  - sentences: ["(scrap|kill|delete|get rid of) (that|it) [one]", "cancel it"]
    when: [on timers, timing, not after start_timer]
  - sentences: ["i do not need (it|that|that one) (any more|anymore)"]
    when: [on timers, timing]
  - sentences: ["cancel (everything|them all|all of them|both)", "<cancel> (both of them|them both|all of them|them all)"]
    arguments: {timer: all}
    when: [timing]

add_time:
  - sentences:
      - "(add|put|give me|stick) [on] [another|an extra|an additional] {duration} [more] (to|on|onto|on to|for) <which>"
      - "(extend|increase|lengthen|snooze) (<which>|it) [by|for] [another] {duration}"
      - "(add|put) [some] [more] time (to|on) <which>"
  - sentences:
      - "(add|plus) [on] [another|an extra] {duration} [more] [(to|on|for) (it|that|[the] {timer})]"
      - "give (it|that|them|<whichever>) (another|an extra) {duration}"
      - "(put|stick|pop|throw) [on] (another|an extra) {duration} [on] [(it|that|there)]"
      - "give (it|that|them|<whichever>) {duration} (more [minute[s]]|longer)"
      - "snooze [for] {duration}"
    examples: [the timer needs a couple of minutes more, make the timer five minutes longer, push the timer back three minutes,
      bump the pasta timer up by two minutes, i need ten more minutes on that timer]
  - sentences: ["(another|an extra) {duration} [(on|for) <whichever>]", "{duration} (more [minute[s]]|longer) [(on|for) <whichever>]"]
    when: [timing]
  - sentences: ["the {timer} (needs|need) [another|an extra] {duration} [more [minute[s]]|longer]"]
    when: [timing, not cooking]
    strict: true
  - sentences: ["(it needs|they need) ((another|an extra) {duration}|{duration} (more [minute[s]]|longer))"]
    when: [cooking]
    addressed: true
  - sentences: ["give (it|them) {duration}", "[(it|they|the {timer})] (needs|need) [another] {duration} [more [minute[s]]|longer]"]
    when: [ringing]
  - sentences: ["(it|they|the {timer}) (needs|need) (another|one more) minute"]
    arguments: {duration: one minute}
    when: [timing]
    addressed: true
  - sentences: ["[give] (it|that|them) another minute", "give the {timer} another minute",
      "[add] (another|one more) minute [(on|for) <whichever>]"]
    arguments: {duration: one minute}
    when: [timing]
  - sentences: ["(push|put|move|knock) (it|that|<whichever>) back [by] [another] {duration}", "(bump|put|push) (it|that|<whichever>) up [by] [another] {duration}"]
    when: [timing, on timers]
  - sentences: [snooze]
    arguments: {duration: five minutes}
    when: [ringing]
  - sentences:
      - "[(it is|they are|that is|the {timer} (is|are))] not [quite] (done|ready|cooked) [yet]"
      - "[it|they] (needs|need) [a (bit|little)] (longer|more time)"
    when: [ringing]

remove_time:
  - sentences:
      - "(remove|take|subtract|knock|cut|deduct|shave|drop) [off|away] {duration} (from|off|off of) (it|that|<whichever>)"
      - "(take|knock|cut) (off [another] {duration}|[another] {duration} off)"
      - "(shorten|reduce|decrease|cut) (<which>|it) by {duration}"
      - "(subtract|minus) {duration}"
      - "{duration} (less|shorter) (on|for) <which>"
    examples: [make the timer two minutes shorter, the timer should be five minutes less, bring the timer forward a minute]
  - sentences: ["{duration} (less|shorter) [(on|for) the {timer}]"]
    when: [timing]
    strict: true

change_timer:
  - sentences:
      - "(change|switch|update|reset|adjust) <which> (to|for) {duration} [instead]"
      - "make <which> {duration} [instead]"
      - "<which> should (be|have been) {duration}"
  - sentences: ["(change|make) the {timer} [to] {duration} [instead]"]
    when: [timing]
    strict: true
  - sentences: ["set (it|that) (for|to) {duration} instead"]
    when: [timing]
  - sentences: ["(make|change) (it|that) [to] {duration} [instead|in total|in all|altogether]"]
    when: [on timers]
  - sentences: ["(make|change) (it|that) [to] {duration} (in total|in all|altogether)"]
    when: [timing]

pause_timer:
  - sentences: ["(pause|paws|pours|hold|freeze|suspend) <which> [[for] a (second|sec|minute|moment|bit)]", "put <which> on (hold|pause)"]
    likely: [pause the timer]
    examples: [halt the timer for a moment, stop the clock for a bit, hold the countdown where it is]
  - sentences: ["(pause|hold|freeze) <all>"]
    arguments: {timer: all}
  - sentences: ["(pause|hold|freeze) [<the>] timers", "pause (everything|both [of them]|them both|them all|all of them)"]
    arguments: {timer: all}
    when: [timing]
  - sentences: ["(pause|paws) [it|that|the {timer}]"]
    when: [timing, not cooking, not ringing]
  - sentences: ["pause (it|that) [one] [[for] a (second|sec|minute|moment|bit)]"]
    when: [timing, on timers, not ringing]
  - sentences: ["pause the {timer}"]
    when: [timing]

resume_timer:
  - sentences: ["(resume|unpause|continue|carry on with|keep going with) <which>"]
    examples: [let the timer run again, get the timer going again, take the timer off pause]
  - sentences: ["(resume|unpause|continue) <all>"]
    arguments: {timer: all}
  - sentences: ["(resume|unpause) [it|that|the {timer}]", "(start|play) (the|my) [{timer}] <timer> [again]", "start (it|that) again"]
    when: [paused]
    likely: [resume the timer]
  - sentences: [unpause]
  - sentences: ["(start|restart|set) (it|them|that) [back] [up|off|going] [again]", "go [again]"]
    when: [after pause_timer, paused]
  - sentences: ["[i am back] (carry on|continue|keep going)"]
    when: [after pause_timer, paused, not cooking]
  - sentences: ["(resume|unpause|continue|carry on with|restart) [<the>] timers", "(resume|unpause) everything"]
    arguments: {timer: all}
    when: [paused]

restart_timer:
  - sentences: ["(restart|reset|redo) <which>", "start <which> (again|over|from the (start|beginning))", "(set|run) <which> again"]
  - sentences: ["same again [for the (other|second|next) (side|batch|lot)]", "(the same|same) <timer> again", "(restart|reset) (it|that)", "start (it|that) (again|over)"]
    when: [after start_timer]

name_timer:
  - sentences: ["(call|name|label|rename) <which> [to|as] {label}"]
  - sentences: ["(call|name|label) (it|that|(that|this) one) {label}", "(it|that|that one|this one) is (for [<the>]|the) {label} [<timer>|one]"]
    when: [on timers, timing]
