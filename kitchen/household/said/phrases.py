"""The words around a cue: verbs, denials, questions and asides."""

import re

_VERB = (
    r"am|is|are|'s|was|were|be|been|being|has|have|had|got|do|does|did|will|might|may|could|seems?|used|to|developed"
    r"|become|became|gone|went|going|turned|keeps?|follows?|following|eats?|eating|suffers?|from|diagnosed|with|as|on"
    r"|out ?grown|outgrew|grown|grew|out of|stopped|lost|needs?|stays?|sticks?"
    r"|(?:(?<=of )|(?<=grown )|(?<=grew ))(?:his|her|my|the|that)"
)
_DEGREE = r"severe|serious|mild|slight|bad|dead|death|high|extreme|strict|complete|total|most|full|recent|terrible"
_ADVERB = (
    r"not|no|never|neither|longer|an?|any|also|both|all|only|just|now|still|very|quite|super|bit|little|too|really|truly"
    rf"|always|(?!emily|kimberly|beverly)\w{{5,}}ly|(?:{_DEGREE})(?:ly)?|life threatening|epi ?pen|known|new|food|other"
)
LEAD = re.compile(rf"(?:(?:^| )(?:{_VERB}|{_ADVERB}))+$")
KEEPS_TO = re.compile(r"\b(?:am|is|are|be|been|being|keep|eat|go|went|turned|bec[ao]me|follow|on|stay|stick)|'s| an?$")
DENIED = re.compile(
    r"\b(?:not(?! only| just)|never|neither|no longer|(?:has|have|got|is) no|used to"
    r"|out ?grown|outgrew|gr\w+ out|stopped|lost)\b"
)
NOBODY = re.compile(r"\b(?:no ?(?:one|body)|n(?:one|either) of us)\b")
NO_OTHERS = re.compile(r"\bno ?(?:one|body) else\b.*|\b(?:no|not have any) (?:other|more) (?:food )?allerg.*")
GONE = re.compile(r"(?:is|has|have|are) (?:gone|over|cleared up)(?: away)?(?: now)?$")
TOLD_TO_FORGET = re.compile(
    r"(?<!not )(?<!never )\b(?:forget|remove|delete|clear|erase|drop|cancel)(?: that| about| all| all of)?(?: the)?$"
    r"|\b(?:i do not think|it is not true)(?: that)?$"
)
ASKS = re.compile(
    r"(?:^|, |\b(?:what|which|who|why|how) )(?:am|is|are|do|does|did|can|could|was)$"
    r"|(?<!sure )(?<!know )\b(?:if|whether)(?: you)?$"
    r"|^(?:would|will|is|are|could|might) [^,]* (?:for|suit|give|hurt|affect)$"
)
OPENS_A_QUESTION = re.compile(r"(?:who|what(?: \w+)?|which \w+) (?:am|is|are|has|does|do)\b(?! for| there)|who$")
AFFECTED = re.compile(
    r"(?:makes?|made|gives?|gave|brings?|brought|sends?|sent|puts?|\w+ kill|.*agrees? with|upsets?)"
    r" ((?:my|his|her)(?= (?:lips|mouth|tongue|throat|face|skin|eyes))|(?:my |our )?\w+)"
)
LIKEWISE = re.compile(
    r"\b(?:so|as|neither|nor) (?:is|are|am|does|do|has|can) (?P<who>[\w ']+?)(?= ,| and |$)"
    r"|(?:\band|,) (?P<too>[\w ']+?) (?:is |are |am )?(?:too|as well)$"
)
ELIDED = re.compile(
    r"(?:\band|\bbut|,) (?P<who>(?:my |our |the )?\w+)(?: is| am| are)?(?: not)? to (?=\w)"
)  # "and my son to eggs"
FOR_WHOM = re.compile(r"(?:for|to|from) (?P<who>.+?)(?: 's \w+| (?:profile|list|allergies))?$")
WHO = re.compile(r"(?<=\w)(?: ,)? who(?= (?:is|are|has|have|can|does|do|hates?|must)\b)")
ASIDE = re.compile(
    r"""\b(?:
      (?: (?:do\ not|never)\ forget | remember | (?:make\ a\ )?note | (?:just\ )?so\ you\ know | you\ should\ know
        | (?:bear|keep)\ in\ mind | be\ (?:aware|careful) | (?:it\ )?turns\ out | (?:the|my|our)\ doctor\ (?:says|said)
        | i\ (?:think|believe|said|mean|meant|forgot\ to\ (?:say|mention|tell\ you))
        | (?:i|we)\ (?:have\ )?(?:just\ )?found\ out
      )(?:\ that)?
      | (?:i|we)\ have(?:\ got)?$ | there(?:\ is)?$ | ^add$ | ^it\ is$ | for\ the\ record | fyi | heads\ up
      | (?:in\ (?:the|this|our)\ )?(?:house|household|home|family) | by\ the\ way | from\ now\ on | these\ days
      | any\ ?more | after\ all | as\ well | diet | and | but | n?or | so | also | too | no | yes | oh | okay | wait
      | sorry | actually | please | now | though | however | because | plus | again | either | both | food
    )\b | ,""",
    re.VERBOSE,
)
REQUEST = re.compile(
    r"\b(?:what|how|which|where|when|can|could|should|lets|make|cook|add|put|set|start|stop|cancel|next|back|repeat"
    r"|read|find|suggest|surprise|give|show|tell|order|remind|use|swap|plan|want|need|something|anything|recipes?"
    r"|(?<!for )(?:dinner|lunch|breakfast)|dessert|dish|meal|is (?:it|this|that|there)|does)\b"
)
# "Would satay give me a rash?"
WOULD_IT = re.compile(
    r"(?:(?:so|and|but) )?(?:would|will|could|might|does|do|can) (?!(?:you|i|we|not|remember|note)\b)"
)
