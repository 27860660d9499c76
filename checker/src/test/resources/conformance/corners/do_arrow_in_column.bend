# A <- in the column of a do block does not continue the type before it.
import Base
def f(+u: Maybe<&2, Unit>) -> Maybe<&2, Unit>:
  do Maybe<&2, Unit>:
    Unit
    <- u
    u
