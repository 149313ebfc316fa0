rules:
  remind: "remind (me|us)|set [me] a reminder [for]|give me a reminder|do not let me forget"

set_reminder:
  - sentences:
      - "<remind> {when} to {task}"
      - "<remind> to {task} {when}"
      - "{when} (remind|tell) (me|us) to {task}"
      - "<remind> {when}"
      - "((tell|ask|nudge|prompt|wake|buzz|ping|call|alert) (me|us) [up]|give me a (shout|nudge)) ({when} to {task}|to {task} {when})"
      - "<remind> [later|in a (bit|while|little while)] to {task}"
      - "<i> (need|have|have got) to {task} {when} [so] [can you|could you|will you|please] remind (me|us)"
      - "(give me a (shout|nudge|call)|shout|buzz me|ping me|alert me) at {when}"
      - "(set|put|make|create) [me] [up] (an|the|my) alarm (for|to) {when}"
      - "(set|put|make|create) [me] [up] (an|the|my) alarm {when}"
      - "(alarm [set]|set alarm|set a wake up call) [for] {when}"
      - "(wake me [up]|call me|ring [my phone]|get me up|help me (get|wake) up) at {when}"
      - "(set|create|make) [up] (two|three|2|3) alarms [one] [for] {when}"
      - "[i want|i need|i would like|give me|set|put|create|make] [an|the|my] alarm [set] at {when}"
      - "(set|create|make) [up] one alarm [for] {when}"
      - "[<want>] (set|set up|make|create|schedule) (an|a new) alarm [for me]"
    cues: [
      # A date or a daily repeat goes into the time, so that it is refused and not quietly dropped.
      '\b(alarm|remind|reminder|wake me)\b.*?(?P<when>\b((mon|tues|wednes|thurs|fri|satur|sun)days?|week(day|end)?s?|every|daily|\d+(st|nd|rd|th))\b.*)',
      '^(?!.*\b(car|smoke|burglar|security|cancel|off my|not|did)\b).*\b(set|create|make|schedule|need|want|like|have|put)\b.*\b(an|new|my|two|the) alarms?\b']
    examples: [i need a reminder at half past five, give me a nudge at seven, i want an alarm at six in the morning,
      wake me up at eight tomorrow, let me know when it is six o'clock, have an alarm go off at four pm]
  - sentences: ["<remind> {when} (about|of) {task}", "<remind> (about|of) {task} {when}"]
    arguments: {wording: about}
  - sentences: ["do not let me forget {task} {when}"]
    arguments: {wording: about}

move_reminder:
  - sentences:
      - "(move|change|switch|push|put|make|reschedule) <the> ([{timer}] (reminder|alarm)|(reminder|alarm) (about|for) [<the>] {timer}) [back|forward] [to|for|until] {when} [instead]"
  - sentences: ["(move|change|make) (it|that) [to] {when} [instead]"]
    arguments: {timer: last}
    when: [after set_reminder]

current_date:
  - sentences: ["what day [of the week] is (it|today) [today]", "what is (the|today's) date [today]", "what date is it [today]"]

current_time:
  - sentences: ["(what time (will it be|is it [going to be])|what (is|will) the time [be]) {when}", "how (long|many minutes) [is it|is there|have <i> got] (until|till) {when}"]
  - sentences: ["what time is it", "what is the time", "(have you got|do you have) the time", "the time"]
    likely: [what time is it]
    examples: [how late is it, what does the clock say, i need the current time]
