import Base

def after_catch_all(b: Bool) -> Nat:
  match b:
    case _:
      0n
    case True{}:
      "never checked"

def after_all_constructors(b: Bool) -> Nat:
  match b:
    case True{}:
      0n
    case False{}:
      1n
    case _:
      "never checked"

#> warning unreachable-case at 7:5-17 in after_catch_all: this case can never be reached, so it is not checked
#> warning unreachable-case at 16:5-12 in after_all_constructors: this case can never be reached, so it is not checked
