rules:
  here: "(on|to|for) (this|the) (step|recipe|dish)|for next time|here|to self"
  notes: "[all] [of] (my|the|our) notes"
  remove: "remove|delete|forget|clear|erase|scrap|get rid of"

add_note:
  - sentences:
      - "[<want>] (add|make|leave|take|save|keep|write) a note [<here>] [<here>] [saying|that says] [{note}]"
      - "(note|note down|write down|jot down) [<here>] {note}"
      - "remember (for next time|next time|<here>) {note}"
      - "remember {note} [for] next time"
      - "(for next time|next time remind me|remind me next time) {note}"
    when: [cooking]
    addressed: true

read_notes:
  - sentences:
      - "[read|read me|what are|what were|give me|list] <notes> [<here>]"
      - "[(are there|do <i> have|have <i> got|did <i> (leave|make))] any notes [<here>]"
      - "(what (is|was)|read|read me) (my|the) note [<here>]"
      - "what (notes do <i> have|did i (note|write down)) [last time]"
    examples: [what did i say about this dish last time i made it, let me hear the notes i saved]

remove_note:
  - sentences: ["<remove> (that|the|my|this) [last] note [<here>|from this step]"]
    addressed: true
    examples: [i do not need that note any more, take the note off this step]
  - sentences: ["<remove> (<notes>|all notes|every note) [<here>]"]
    arguments: {which: all}
    addressed: true
