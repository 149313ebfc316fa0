explain_food:
  - sentences:
      - "what (is|are) [a|an] {food}"
      - "what (is|are) [a|an] {food} (called|[called] in (america|american|the us|britain|british|the uk|england|english))"
      - "(what is|is there) another (name|word) for {food}"
      - "what do (americans|the americans|the british|brits|they|you) call [a|an] {food} [in (america|the us|britain|the uk|england)]"

same_food:
  - sentences: ["(is|are) [a|an] {food} the same [thing] as [a|an] {other}", "(is|are) {food} and {other} the same [thing]"]
