# In a do block, a lone name before a colon always starts a binding.
import Base
def f(+u: Maybe<&2, Unit>) -> Maybe<&2, Unit>:
  {do Maybe<&2, Unit>: u : Maybe<&2, Unit>}
