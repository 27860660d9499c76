import Base

def computed(b: Bool) -> Nat:
  match Bool.not(b):
    case True{}:
      0n

def out_of_order(a: Unit, b: Unit) -> Nat:
  match b, a:
    case Unit{}, Unit{}:
      0n

def twice(a: Unit) -> Nat:
  Unit{} = a
  Unit{} = a
  0n

#> error bad-scrutinee at 4:9-20 in computed: only a def's parameter, or a field of one, can be matched
#>   hint: pass this value to a def that matches its parameter
#> error bad-scrutinee at 9:12-13 in out_of_order: `a` is already bound here, so it cannot be matched
#>   hint: match parameters and fields in their order, before any let; a let's or a lambda's variable needs a def
#> error bad-scrutinee at 15:12-13 in twice: `a` has already been matched
