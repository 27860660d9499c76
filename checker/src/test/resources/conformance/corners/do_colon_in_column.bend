# The colon of a binding may stand in the column of its do block.
import Base
def f(+u: Maybe<&2, Unit>) -> Maybe<&2, Unit>:
  do Maybe<&2, Unit>:
    x
    : Unit <- u
    u
