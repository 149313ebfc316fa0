undo:
  - sentences:
      - "(undo|and do|revert|reverse) [that|it|this|the last (thing|change|action|one)]"
      - "(take|put|change) (that|it) back"
      - "(scratch|cancel|forget|strike) (that|(that|the) last (one|thing|bit))"
      - "(put|change|set|leave) (that|it) [back] [to] (how|as|the way|like|what) it was [before]"
      - "go back on (that|it)"
      - "i did not mean (that|it|to)"
    likely: [undo]
    examples: [undo what you just did, that was a mistake reverse it, roll back the last change, put it back how it was]
  - sentences: ["[go|take me|jump] back to where <i> (was|were) [before]"]
    when: [just moved]
  - sentences: ["[no] [go] forward again"]
    when: [just moved, not after next_step]

redo:
  - sentences: ["redo [that|it|the last (thing|change|one)]", "undo (the|that) undo"]
    when: [after undo]
  - sentences: [redo]

misheard:
  - sentences:
      - "i (did not|never) (say|said|ask for|asked for|ask you to do) (that|it|this)"
      - "that is not what i (said|asked|asked for|wanted)"
      - "you (misheard|misunderstood) [me]"
      - "[that is the] wrong (command|answer|thing)"

last_action:
  - sentences: ["what (did|have) (i|you|we) just (do|done|change|changed)", "what was the last (change|thing (i|you|we) (did|changed))",
      "what [has] just (happened|changed)"]
