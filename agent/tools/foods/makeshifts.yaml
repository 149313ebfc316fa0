rules:
  thing: "[a|an|any|the|my] {equipment}"
  lack: "<i> (do not (have|own)|have not got|have no|have got no|can not find|am out of|are out of|have run out of|ran out of)"
  what_then: "[so|and] what (can|could|should|do) <i> (use|do) [instead]"

makeshift:
  - sentences:
      - "[what if|what (do|should|can) <i> (do|use) if] <lack> <thing> [that (size|big|small)] [<what_then>]"
      - "how (do|can) (<i>|you) {anything} without <thing>"
      - "what (can|could|should|do) <i> use (instead of|in place of) <thing>"
      - "(can|could|how do|how can) <i> (do|make) (it|this|that) without <thing>"
      - "(can|could) <i> (manage|do) without <thing>"
      - "(can|could) <i> use (a|an|my) {anything} (instead of|in place of) <thing>"
  - sentences: &none ["[what if] <lack> (one|one of those|that|any) [<what_then>]", "what (can|could) <i> use instead"]
    when: [after explain_technique]
  - {sentences: *none, when: [after which_pan]}
  - {sentences: *none, when: [after needs_equipment]}
  - sentences: ["<lack> <thing>", "no {equipment}"]  # mid-recipe, this is no news for the pantry
    when: [cooking]
