import Base

def not_a_datatype(p: Pair<Nat, Nat>) -> Nat:
  0n

def too_many(xs: List<&1, Nat, Nat>) -> Nat:
  0n

def none(xs: List) -> Nat:
  0n

def fields() -> Maybe<Nat>:
  Some{1n, 2n}

def pattern_fields(m: Maybe<Nat>) -> Nat:
  match m:
    case Some{}:
      0n

type NoKind is Nat:
  NoKind{}

type Holder is Data:
  Holder{f: Nat -> Nat}

#> error field-count at 17:10-16 in pattern_fields: `Some` has 1 field(s), not 0
#> error not-a-datatype at 3:23-37 in not_a_datatype: `Pair` is not a datatype
#>   hint: a def takes its arguments in parentheses
#> error parameter-count at 6:18-36 in too_many: `List` takes 2 parameter(s), not 3
#>   hint: write them in `<…>`; leading quantities may be left out, all together, if the type is declared above
#> error parameter-count at 9:14-18 in none: `List` takes 2 parameter(s), not 0
#>   hint: write them in `<…>`; leading quantities may be left out, all together, if the type is declared above
#> error field-count at 13:3-15 in fields: `Some` has 1 field(s), not 2
#> error not-a-kind at 20:16-19 in NoKind: a datatype is `Type`, `Data` or `Kind(q)`
#>   found: Nat
#> error type-mismatch at 24:13-23 in Holder: this term does not have the expected type
#>   expected: Data
#>   found: Type
#>   first difference: Data  ≠  Type
#>   hint: `Data` can be copied, so it holds no live function, `A & B` or `List<A>`; `+List<A>` is `Data`
