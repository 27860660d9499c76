import Base

def codomain(f: Nat -> List<Nat>) -> Nat -> List<Bool>: f
def domain(f: Data -> Nat) -> Type -> Nat: f
def domain_of_a_domain(f: (Type -> Nat) -> Nat) -> (Data -> Nat) -> Nat: f
def past_a_wider_domain(f: Type -> Nat) -> Data -> Bool: f
def quantity(f: Nat -> @+n: Nat -> Nat) -> Nat -> Nat -> Nat: f
def rest_of_a_match() -> Maybe<Nat> -> Maybe<Bool>: \{None: None{}; m => m}
def under_successors(-x: Nat, -y: Nat) -> {2n+x == 2n+y : Nat}: {==}
def whole_numbers() -> {[Succ{Succ{0n}}] == [3n] : List<Nat>}: {==}
def variables(-f: Nat -> Nat, -g: Nat -> Nat) -> {f(0n) == g(0n) : Nat}: {==}
def def_and_variable(-f: Bool -> Bool, -b: Bool) -> {Bool.not(b) == f(b) : Bool}: {==}
def under_a_lambda() -> {(n => n) == (m => 0n) : Nat -> Nat}: {==}
def open_law() -> {unproven == 0n : Nat}: {==}
law unproven: Nat
def whole_words() -> {[U32.add(1, 2)] == [U32{Word.zero(32n)}] : List<U32>}: {==}
def whole_strings() -> {"ab" ++ "c" == "abd" : String}: {==}

#> error type-mismatch at 3:57-58 in codomain: this term does not have the expected type
#>   expected: Nat -> List<&1, Bool>
#>   found: Nat -> List<&1, Nat>
#>   first difference: Bool  ≠  Nat
#>   with f : Nat -> List<&1, Nat>
#> error type-mismatch at 4:44-45 in domain: this term does not have the expected type
#>   expected: Type -> Nat
#>   found: Data -> Nat
#>   first difference: Type  ≠  Data
#>   with f : Data -> Nat
#> error type-mismatch at 5:74-75 in domain_of_a_domain: this term does not have the expected type
#>   expected: (Data -> Nat) -> Nat
#>   found: (Type -> Nat) -> Nat
#>   first difference: Data  ≠  Type
#>   with f : (Type -> Nat) -> Nat
#> error type-mismatch at 6:58-59 in past_a_wider_domain: this term does not have the expected type
#>   expected: Data -> Bool
#>   found: Type -> Nat
#>   first difference: Bool  ≠  Nat
#>   with f : Type -> Nat
#> error type-mismatch at 7:63-64 in quantity: this term does not have the expected type
#>   expected: Nat -> Nat -> Nat
#>   found: Nat -> @+n: Nat -> Nat
#>   first difference: Nat -> Nat  ≠  @+n: Nat -> Nat
#>   with f : Nat -> @+n: Nat -> Nat
#> error type-mismatch at 8:74-75 in rest_of_a_match: this term does not have the expected type
#>   expected: Maybe<&1, Bool>
#>   found: Maybe<&1, Nat> - None{}
#>   first difference: Bool  ≠  Nat
#>   with m : Maybe<&1, Nat> - None{}
#> error not-equal at 9:65-69 in under_successors: `{==}` needs both sides of the equation to compute to the same
#>   left: 2n+x
#>   right: 2n+y
#>   first difference: x  ≠  y
#>   with -x : Nat
#>   with -y : Nat
#> error not-equal at 10:64-68 in whole_numbers: `{==}` needs both sides of the equation to compute to the same
#>   left: [2n]
#>   right: [3n]
#>   first difference: 2n  ≠  3n
#> error not-equal at 11:74-78 in variables: `{==}` needs both sides of the equation to compute to the same
#>   left: f(0n)
#>   right: g(0n)
#>   first difference: f(0n)  ≠  g(0n)
#>   with -f : Nat -> Nat
#>   with -g : Nat -> Nat
#> error not-equal at 12:83-87 in def_and_variable: `{==}` needs both sides of the equation to compute to the same
#>   left: Bool.not(b)
#>   right: f(b)
#>   first difference: Bool.not(b)  ≠  f(b)
#>   with -f : Bool -> Bool
#>   with -b : Bool
#> error not-equal at 13:63-67 in under_a_lambda: `{==}` needs both sides of the equation to compute to the same
#>   left: n => n
#>   right: m => 0n
#>   first difference: n  ≠  0n
#> error not-equal at 14:43-47 in open_law: `{==}` needs both sides of the equation to compute to the same
#>   left: unproven
#>   right: 0n
#>   first difference: unproven  ≠  0n
#> warning open-law at 15:5-13 in unproven: the law `unproven` has no proof
#> error not-equal at 16:78-82 in whole_words: `{==}` needs both sides of the equation to compute to the same
#>   left: [U32.add(1, 2)]
#>   right: [U32{Word.zero(32n)}]
#>   first difference: U32.add(1, 2)  ≠  U32{Word.zero(32n)}
#>   which computes to: 3  ≠  0
#> error not-equal at 17:57-61 in whole_strings: `{==}` needs both sides of the equation to compute to the same
#>   left: String.append("ab", "c")
#>   right: "abd"
#>   first difference: String.append("ab", "c")  ≠  "abd"
#>   which computes to: "abc"  ≠  "abd"
