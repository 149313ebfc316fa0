explain_food:
  - sentences:
      - "what (is|are) [a|an] {food}"
      - "what (is|are) [a|an] {food} called [in (america|the us|britain|the uk|england)]"
      - "(what is|is there) another (name|word) for {food}"
