# Rules that every file of sentences may use.
rules:
  the: "the|my|our|that|this"
  i: "i|we"
  should: "should|do|shall|must|will|can"
  want: "i want to|i would like to|i need to|lets|we want to|can i|shall we|time to"
  it: "it|that|this"

# Moves in the dialogue. Each stands for whatever the last reply offered.
"yes":
  - sentences:
      - "(yes|yeah|yep|yup|aye|yah|sure|of course|certainly|absolutely|definitely|affirmative|correct|indeed) [please|i do|i am|we do|it is|thing|do|do it|do that|go ahead|that is right]"
      - "please do"
      - "do (it|that)"
      - "that is (right|correct|it|the one)"
      - "(i am|quite) sure"
      - "[that is|it is|you are] [quite|absolutely|very|so] (true|correct|agreed)"
      - "[i] confirm [it|that]"
    likely: ["yes", yes please]
    examples: [yes that would be helpful, yes i would like that, that is exactly right, you got it, sure why not,
      yes that is the one i meant, that is true, yeah go for it, i would say yes, absolutely right, i agree,
      that would be lovely, by all means, you are quite correct, i believe so, no doubt about it, the answer is yes,
      that is the case, spot on, precisely, i should think so, it certainly is]
"no":
  - sentences:
      - "(no|nope|nah|nay|no no|negative) [thanks|thank you|need|i do not|do not|not now|not yet|i am (fine|good|okay)|that is (fine|okay)|it is (fine|okay)]"
      - "not (now|right now|really|this time|today|that|that one)"
      - "do not bother"
      - "[no] (keep|leave) (it|that) (as it is|the same)"
      - "[that is|it is|you are] [quite|absolutely|completely] (false|untrue|incorrect|mistaken|not (true|correct|so))"
      - "(maybe later|i would rather not|that is (wrong|not right|not it))"
    likely: ["no", no thanks]
    weak: true
    examples: [no i do not want that, no that is not what i meant, that is incorrect, definitely not, no way,
      i do not think so, no that is false, that will not be necessary, i would say no, the answer is no,
      that is untrue, you have got that wrong, certainly not, not in the least, i disagree, that is a mistake, i doubt it,
      i would prefer you did not, no chance, what you said is not true, i do not believe that is right]
okay:
  - sentences:
      - "(okay|alright|right|fine|good|great|cool|nice|perfect|got it|i see|understood|will do|mhm|why not|go for it)"
      - "[that|it] (sounds|is) (good|great|nice|lovely|easy|delicious|tasty|perfect) [to me]"
      - "[that] sounds fine [to me]"
    weak: true
    examples: [that sounds really good, makes sense, okay that is easy enough, good to know, that looks lovely,
      it smells wonderful, what a nice idea, that is clear, no problem at all, i love that dish]
  - sentences: ["go (ahead|on then)", "lets do (it|that)"]
    when: [offered, choosing]
    weak: true
  - sentences: ["[lets|off we] (go|start|begin|get started|get going|cook)", "(i am|we are) ready"]
    when: [asked, not cooking]
  - sentences: ["[yes|yeah] go on then", "(yes|yeah) go on", "[lets|i will] (use|go with) that [one]", "(might|may) as well", "good (idea|call|plan)", "if you (would|could|like)"]
    when: [asked]
  - {sentences: [go ahead], when: [swap offered]}
