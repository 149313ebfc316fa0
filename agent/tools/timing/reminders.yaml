rules:
  remind: "remind (me|us)|set [me] a reminder [for]|give me a reminder|do not let me forget"

set_reminder:
  - sentences:
      - "<remind> {when} to {task}"
      - "<remind> to {task} {when}"
      - "{when} remind (me|us) to {task}"
      - "<remind> {when}"
      - "<remind> to {task}"
      - "(set|put|make|create) [me] [up] (an|the|my) alarm (for|to) {when}"
      - "(set|put|make|create) [me] [up] (an|the|my) alarm {when}"
      - "(alarm [set]|set alarm|set a wake up call) [for] {when}"
      - "(wake me [up]|call me|ring) at {when}"
    examples: [i need a reminder at half past five, give me a nudge at seven, i want an alarm at six in the morning,
      wake me up at eight tomorrow, let me know when it is six o'clock, have an alarm go off at four pm]
  - sentences: ["<remind> {when} (about|of) {task}", "<remind> (about|of) {task} {when}"]
    arguments: {wording: about}

current_time:
  - sentences: ["what time is it", "what is the time", "(have you got|do you have) the time", "the time"]
    likely: [what time is it]
    examples: [how late is it, what does the clock say, i need the current time]
