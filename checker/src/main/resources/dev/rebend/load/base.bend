# Base: the prelude that `import Base` loads.
#
# Proofs can see more than a def's results. They see the order in which it inspects its arguments, and the helpers that
# it calls, since a stuck call shows in the goal. So a def here may not be replaced by one that is merely equivalent,
# and no name may be added: Base shares its namespace with the user's entry file.
#
# Layout: a declaration starts in column 1 and all its other lines are indented, so that the loader can split the file
# and parse only what a program uses. A def calls only defs above it, unless a comment says "Mutual with".

# ---- Datatypes ----

type Empty is Data:

type Unit is Data:
  Unit{}

type Bool is Data:
  False{}
  True{}

type Cmp is Data:
  LT{}
  EQ{}
  GT{}

type Either<a, b, -A: Kind(a), -B: Kind(b)> is Kind(a <&> b):
  Inl{value: A}
  Inr{value: B}

type Sigma<a, b, -A: Kind(a), -B: @-x: A -> Kind(b)> is Kind(a <&> b):
  Tuple{fst: A, snd: B(fst)}

type Nat is Data:
  Zero{}
  Succ{pred: Nat}

type Maybe<a, -A: Kind(a)> is Kind(a):
  None{}
  Some{value: A}

type Result<a, b, -E: Kind(a), -A: Kind(b)> is Kind(a <&> b):
  Fail{error: E}
  Done{value: A}

type Poll<a, b, -A: Kind(a), -R: Kind(b)> is Kind(a <&> b):
  Ready{value: A}
  Wait{rest: R}

type List<a, -A: Kind(a)> is Kind(a):
  Nil{}
  Con{head: A, tail: List<a, A>}

type Word.Nil is Data:
  WNil{}

type Word.Con<-p: Nat> is Data:
  WCon{head: Bool, tail: Word(p)}

# n bits, least significant first.
def Word(n: Nat) -> Data:
  match n:
    case 0n:
      Word.Nil
    case 1n+p:
      Word.Con<p>

type U32 is Data:
  U32{data: Word(32n)}

type F32 is Data:
  F32{data: Word(32n)}

type Char is Data:
  Chr{code: U32}

type String is Data:
  SNil{}
  SCon{head: Char, tail: String}

# ---- Pairs, sums and Empty ----

def Pair(-A: Type, -B: Type) -> Type:
  Sigma<&1, &1, A, _ => B>

def Exists(-A: Type, -B: @-x: A -> Type) -> Type:
  Sigma<&1, &1, A, B>

def Or(-A: Type, -B: Type) -> Type:
  Either<&1, &1, A, B>

def Pair.fst(-A: Type, -B: Type, p: A & B) -> A:
  (x, y) = p
  x

def Pair.snd(-A: Type, -B: Type, p: A & B) -> B:
  (x, y) = p
  y

def Empty.absurd(-A: Type, e: Empty) -> A:
  match e:

# ---- Equal ----

def Equal.cong(-A: Type, -B: Type, -f: A -> B, -a: A, -b: A, e: {a == b : A}) -> {f(a) == f(b) : B}:
  %e : {f(a) == f(_) : B}
  {==}

def Equal.sym(-A: Type, -a: A, -b: A, e: {a == b : A}) -> {b == a : A}:
  %e : {_ == a : A}
  {==}

def Equal.trans(-A: Type, -a: A, -b: A, -c: A, ab: {a == b : A}, bc: {b == c : A}) -> {a == c : A}:
  %bc : {a == _ : A}
  ab

# ---- Bool ----

def Bool.not(b: Bool) -> Bool:
  match b:
    case False{}:
      True{}
    case True{}:
      False{}

def Bool.and(a: Bool, b: Bool) -> Bool:
  match a:
    case False{}:
      False{}
    case True{}:
      b

def Bool.or(a: Bool, b: Bool) -> Bool:
  match a:
    case False{}:
      b
    case True{}:
      True{}

def Bool.xor(a: Bool, b: Bool) -> Bool:
  match a:
    case False{}:
      b
    case True{}:
      Bool.not(b)

def Bool.cmp(a: Bool, b: Bool) -> Cmp:
  match a, b:
    case False{}, False{}:
      EQ{}
    case False{}, True{}:
      LT{}
    case True{}, False{}:
      GT{}
    case True{}, True{}:
      EQ{}

# The sum bit and the carry.
def Bool.full_add(a: Bool, +b: Bool, +c: Bool) -> Bool & Bool:
  match a:
    case False{}:
      (Bool.xor(b, c), Bool.and(b, c))
    case True{}:
      (Bool.not(Bool.xor(b, c)), Bool.or(b, c))

def Bool.pick(-A: Type, c: Bool, a: A, b: A) -> A:
  match c:
    case True{}:
      a
    case False{}:
      b

def Bool.to_u32(b: Bool) -> U32:
  match b:
    case False{}:
      0
    case True{}:
      1

# ---- Cmp ----

def Cmp.is_lt(c: Cmp) -> Bool:
  match c:
    case LT{}:
      True{}
    case _:
      False{}

def Cmp.is_eq(c: Cmp) -> Bool:
  match c:
    case EQ{}:
      True{}
    case _:
      False{}

def Cmp.is_gt(c: Cmp) -> Bool:
  match c:
    case GT{}:
      True{}
    case _:
      False{}

def Cmp.is_le(c: Cmp) -> Bool:
  match c:
    case GT{}:
      False{}
    case _:
      True{}

def Cmp.is_ge(c: Cmp) -> Bool:
  match c:
    case LT{}:
      False{}
    case _:
      True{}

# ---- Nat ----

def Nat.double(n: Nat) -> Nat:
  match n:
    case 0n:
      0n
    case 1n+p:
      2n+Nat.double(p)

def Nat.add(a: Nat, b: Nat) -> Nat:
  match a:
    case 0n:
      b
    case 1n+p:
      1n+Nat.add(p, b)

def Nat.sub(a: Nat, b: Nat) -> Nat:
  match a, b:
    case 0n, _:
      0n
    case 1n+p, 0n:
      1n+p
    case 1n+p, 1n+q:
      Nat.sub(p, q)

def Nat.mul(a: Nat, +b: Nat) -> Nat:
  match a:
    case 0n:
      0n
    case 1n+p:
      Nat.add(b, Nat.mul(p, b))

def Nat.pow(+a: Nat, b: Nat) -> Nat:
  match b:
    case 0n:
      1n
    case 1n+p:
      Nat.mul(a, Nat.pow(a, p))

# Counts n down into the quotient d and the remainder r. Throughout, m + r is the divisor less one.
def Nat.divmod.go(n: Nat, m: Nat, d: Nat, r: Nat) -> Nat & Nat:
  match n, m:
    case 0n, _:
      (d, r)
    case 1n+p, 0n:
      Nat.divmod.go(p, r, 1n+d, 0n)
    case 1n+p, 1n+q:
      Nat.divmod.go(p, q, d, 1n+r)

# The quotient and the remainder. Dividing by zero leaves everything in the remainder.
def Nat.divmod(a: Nat, b: Nat) -> Nat & Nat:
  match b:
    case 0n:
      (0n, a)
    case 1n+q:
      Nat.divmod.go(a, q, 0n, 0n)

def Nat.div(a: Nat, b: Nat) -> Nat:
  Pair.fst(Nat, Nat, Nat.divmod(a, b))

def Nat.mod(a: Nat, b: Nat) -> Nat:
  Pair.snd(Nat, Nat, Nat.divmod(a, b))

def Nat.cmp(a: Nat, b: Nat) -> Cmp:
  match a, b:
    case 0n, 0n:
      EQ{}
    case 0n, 1n+q:
      LT{}
    case 1n+p, 0n:
      GT{}
    case 1n+p, 1n+q:
      Nat.cmp(p, q)

def Nat.is_lt(a: Nat, b: Nat) -> Bool:
  Cmp.is_lt(Nat.cmp(a, b))

def Nat.is_le(a: Nat, b: Nat) -> Bool:
  Cmp.is_le(Nat.cmp(a, b))

def Nat.is_eq(a: Nat, b: Nat) -> Bool:
  Cmp.is_eq(Nat.cmp(a, b))

def Nat.is_ge(a: Nat, b: Nat) -> Bool:
  Cmp.is_ge(Nat.cmp(a, b))

def Nat.is_gt(a: Nat, b: Nat) -> Bool:
  Cmp.is_gt(Nat.cmp(a, b))

def Nat.is_ne(a: Nat, b: Nat) -> Bool:
  Bool.not(Cmp.is_eq(Nat.cmp(a, b)))

def Nat.min(+a: Nat, +b: Nat) -> Nat:
  match a, b:
    case 0n, _:
      0n
    case 1n+p, 0n:
      0n
    case 1n+p, 1n+q:
      1n+Nat.min(p, q)

def Nat.max(+a: Nat, +b: Nat) -> Nat:
  match a, b:
    case 0n, _:
      b
    case 1n+p, 0n:
      1n+p
    case 1n+p, 1n+q:
      1n+Nat.max(p, q)

def Nat.ge_refl(a: Nat) -> {Nat.is_ge(a, a) == True{} : Bool}:
  match a:
    case 0n:
      {==}
    case 1n+p:
      Nat.ge_refl(p)

def Nat.max_ge_l(+a: Nat, +b: Nat) -> {Nat.is_ge(Nat.max(a, b), a) == True{} : Bool}:
  match a, b:
    case 0n, 0n:
      {==}
    case 0n, 1n+q:
      {==}
    case 1n+p, 0n:
      Nat.ge_refl(p)
    case 1n+p, 1n+q:
      Nat.max_ge_l(p, q)

def Nat.max_ge_r(+a: Nat, +b: Nat) -> {Nat.is_ge(Nat.max(a, b), b) == True{} : Bool}:
  match a, b:
    case 0n, _:
      Nat.ge_refl(b)
    case 1n+p, 0n:
      {==}
    case 1n+p, 1n+q:
      Nat.max_ge_r(p, q)

# ---- Maybe ----

def Maybe.pure(a, -A: Kind(a), x: A) -> Maybe<a, A>:
  Some{x}

def Maybe.bind(a, -A: Kind(a), -B: Kind(a), m: Maybe<a, A>, f: A -> Maybe<a, B>) -> Maybe<a, B>:
  match m:
    case None{}:
      None{}
    case Some{v}:
      f(v)

def Maybe.map(a, -A: Kind(a), -B: Kind(a), f: A -> B, m: Maybe<a, A>) -> Maybe<a, B>:
  match m:
    case None{}:
      None{}
    case Some{v}:
      Some{f(v)}

def Maybe.default(a, -A: Kind(a), m: Maybe<a, A>, d: A) -> A:
  match m:
    case None{}:
      d
    case Some{v}:
      v

def Maybe.or(a, -A: Kind(a), m: Maybe<a, A>, n: Maybe<a, A>) -> Maybe<a, A>:
  match m:
    case None{}:
      n
    case Some{v}:
      Some{v}

def Maybe.is_some(a, -A: Kind(a), m: Maybe<a, A>) -> Bool:
  match m:
    case None{}:
      False{}
    case Some{v}:
      True{}

def Maybe.is_none(a, -A: Kind(a), m: Maybe<a, A>) -> Bool:
  Bool.not(Maybe.is_some(a, A, m))

# ---- Result ----

def Result.pure(a, b, -E: Kind(a), -A: Kind(b), x: A) -> Result<a, b, E, A>:
  Done{x}

def Result.bind(a, b, -E: Kind(a), -A: Kind(b), -B: Kind(b), r: Result<a, b, E, A>, f: A -> Result<a, b, E, B>) ->
    Result<a, b, E, B>:
  match r:
    case Fail{e}:
      Fail{e}
    case Done{v}:
      f(v)

def Result.map(a, b, -E: Kind(a), -A: Kind(b), -B: Kind(b), f: A -> B, r: Result<a, b, E, A>) -> Result<a, b, E, B>:
  match r:
    case Fail{e}:
      Fail{e}
    case Done{v}:
      Done{f(v)}

def Result.default(a, b, -E: Kind(a), -A: Kind(b), r: Result<a, b, E, A>, d: A) -> A:
  match r:
    case Fail{e}:
      d
    case Done{v}:
      v

def Result.is_done(a, b, -E: Kind(a), -A: Kind(b), r: Result<a, b, E, A>) -> Bool:
  match r:
    case Fail{e}:
      False{}
    case Done{v}:
      True{}

def Result.is_fail(a, b, -E: Kind(a), -A: Kind(b), r: Result<a, b, E, A>) -> Bool:
  Bool.not(Result.is_done(a, b, E, A, r))

# ---- List ----

def List.length(a, -A: Kind(a), xs: List<a, A>) -> Nat:
  match xs:
    case []:
      0n
    case h <> t:
      1n+List.length(a, A, t)

def List.is_empty(a, -A: Kind(a), xs: List<a, A>) -> Bool:
  match xs:
    case []:
      True{}
    case h <> t:
      False{}

def List.head(a, -A: Kind(a), xs: List<a, A>) -> Maybe<a, A>:
  match xs:
    case []:
      None{}
    case h <> t:
      Some{h}

def List.tail(a, -A: Kind(a), xs: List<a, A>) -> List<a, A>:
  match xs:
    case []:
      []
    case h <> t:
      t

def List.last.go(a, -A: Kind(a), xs: List<a, A>, last: A) -> A:
  match xs:
    case []:
      last
    case h <> t:
      List.last.go(a, A, t, h)

def List.last(a, -A: Kind(a), xs: List<a, A>) -> Maybe<a, A>:
  match xs:
    case []:
      None{}
    case h <> t:
      Some{List.last.go(a, A, t, h)}

def List.append(a, -A: Kind(a), xs: List<a, A>, ys: List<a, A>) -> List<a, A>:
  match xs:
    case []:
      ys
    case h <> t:
      h <> List.append(a, A, t, ys)

def List.concat(a, -A: Kind(a), xss: List<a, List<a, A>>) -> List<a, A>:
  match xss:
    case []:
      []
    case h <> t:
      List.append(a, A, h, List.concat(a, A, t))

def List.reverse.go(a, -A: Kind(a), xs: List<a, A>, acc: List<a, A>) -> List<a, A>:
  match xs:
    case []:
      acc
    case h <> t:
      List.reverse.go(a, A, t, h <> acc)

def List.reverse(a, -A: Kind(a), xs: List<a, A>) -> List<a, A>:
  List.reverse.go(a, A, xs, [])

def List.get(a, -A: Kind(a), xs: List<a, A>, n: Nat) -> Maybe<a, A>:
  match xs, n:
    case [], _:
      None{}
    case h <> t, 0n:
      Some{h}
    case h <> t, 1n+p:
      List.get(a, A, t, p)

def List.set(a, -A: Kind(a), xs: List<a, A>, n: Nat, x: A) -> List<a, A>:
  match xs, n:
    case [], _:
      []
    case h <> t, 0n:
      x <> t
    case h <> t, 1n+p:
      h <> List.set(a, A, t, p, x)

def List.take(a, -A: Kind(a), xs: List<a, A>, n: Nat) -> List<a, A>:
  match xs, n:
    case [], _:
      []
    case h <> t, 0n:
      []
    case h <> t, 1n+p:
      h <> List.take(a, A, t, p)

def List.drop(a, -A: Kind(a), xs: List<a, A>, n: Nat) -> List<a, A>:
  match xs, n:
    case [], _:
      []
    case h <> t, 0n:
      h <> t
    case h <> t, 1n+p:
      List.drop(a, A, t, p)

def List.zip(a, -A: Kind(a), b, -B: Kind(b), xs: List<a, A>, ys: List<b, B>) -> List<&1, A & B>:
  match xs, ys:
    case [], _:
      []
    case h <> t, []:
      []
    case h <> t, k <> u:
      (h, k) <> List.zip(a, A, b, B, t, u)

def List.range.go(+n: Nat, acc: List<&2, Nat>) -> List<&2, Nat>:
  match n:
    case 0n:
      acc
    case 1n+p:
      List.range.go(p, p <> acc)

# The numbers below n, from 0n up.
def List.range(n: Nat) -> List<&2, Nat>:
  List.range.go(n, [])

def List.replicate(-A: Data, n: Nat, +x: A) -> List<&2, A>:
  match n:
    case 0n:
      []
    case 1n+p:
      x <> List.replicate(A, p, x)

def List.map(~A: Type, ~B: Type, ~f: A -> B, xs: List<A>) -> List<B>:
  match xs:
    case []:
      []
    case h <> t:
      f(h) <> List.map(~A, ~B, ~f, t)

def List.filter.put(-A: Data, h: A, r: List<&2, A>, keep: Bool) -> List<&2, A>:
  match keep:
    case True{}:
      h <> r
    case False{}:
      r

def List.filter(~A: Data, ~f: A -> Bool, xs: List<&2, A>) -> List<&2, A>:
  match xs:
    case []:
      []
    case +h <> t:
      List.filter.put(A, h, List.filter(~A, ~f, t), f(h))

def List.foldl(~a: Quant, ~A: Kind(a), ~B: Type, ~f: B -> A -> B, xs: List<a, A>, acc: B) -> B:
  match xs:
    case []:
      acc
    case h <> t:
      List.foldl(~a, ~A, ~B, ~f, t, f(acc, h))

def List.foldr(~a: Quant, ~A: Kind(a), ~B: Type, ~f: A -> B -> B, xs: List<a, A>, z: B) -> B:
  match xs:
    case []:
      z
    case h <> t:
      f(h, List.foldr(~a, ~A, ~B, ~f, t, z))

def List.any.if(rest: Unit -> Bool, hit: Bool) -> Bool:
  match hit:
    case True{}:
      True{}
    case False{}:
      rest(Unit{})

def List.any(~a: Quant, ~A: Kind(a), ~f: A -> Bool, xs: List<a, A>) -> Bool:
  match xs:
    case []:
      False{}
    case h <> t:
      List.any.if(u => List.any(~a, ~A, ~f, t), f(h))

def List.all.if(rest: Unit -> Bool, hit: Bool) -> Bool:
  match hit:
    case True{}:
      rest(Unit{})
    case False{}:
      False{}

def List.all(~a: Quant, ~A: Kind(a), ~f: A -> Bool, xs: List<a, A>) -> Bool:
  match xs:
    case []:
      True{}
    case h <> t:
      List.all.if(u => List.all(~a, ~A, ~f, t), f(h))

def List.find.if(-A: Data, h: A, rest: Unit -> Maybe<&2, A>, hit: Bool) -> Maybe<&2, A>:
  match hit:
    case True{}:
      Some{h}
    case False{}:
      rest(Unit{})

def List.find(~A: Data, ~f: A -> Bool, xs: List<&2, A>) -> Maybe<&2, A>:
  match xs:
    case []:
      None{}
    case +h <> t:
      List.find.if(A, h, u => List.find(~A, ~f, t), f(h))

def List.contains(~A: Data, ~eq: A -> A -> Bool, xs: List<&2, A>, +x: A) -> Bool:
  match xs:
    case []:
      False{}
    case h <> t:
      List.any.if(u => List.contains(~A, ~eq, t, x), eq(h, x))

# ---- Sorting ----

def List.merge.step(-A: Data, acc: List<&2, A>, x: A, xt: List<&2, A>, y: A, yt: List<&2, A>, le: Bool) ->
    List<&2, A> & List<&2, A> & List<&2, A>:
  match le:
    case True{}:
      (x <> acc, xt, y <> yt)
    case False{}:
      (y <> acc, x <> xt, yt)

# The state is the output so far, reversed, and what is left of the two runs.
def List.merge.go(~A: Data, ~le: A -> A -> Bool, fuel: Nat, st: List<&2, A> & List<&2, A> & List<&2, A>) -> List<&2, A>:
  match fuel, st:
    case 0n, (o, l, r):
      List.reverse.go(&2, A, o, List.append(&2, A, l, r))
    case 1n+p, (o, l, []):
      List.reverse.go(&2, A, o, l)
    case 1n+p, (o, [], r):
      List.reverse.go(&2, A, o, r)
    case 1n+p, (o, +h <> t, +k <> u):
      List.merge.go(~A, ~le, p, List.merge.step(A, o, h, t, k, u, le(h, k)))

def List.sort.runs(-A: Data, xs: List<&2, A>) -> List<&2, List<&2, A>>:
  match xs:
    case []:
      []
    case h <> t:
      [h] <> List.sort.runs(A, t)

# Merges neighbouring runs; n bounds the length of a merged run.
def List.sort.pass(~A: Data, ~le: A -> A -> Bool, +n: Nat, runs: List<&2, List<&2, A>>) -> List<&2, List<&2, A>>:
  match runs:
    case []:
      []
    case [r]:
      [r]
    case r <> s <> t:
      List.merge.go(~A, ~le, n, ([], r, s)) <> List.sort.pass(~A, ~le, n, t)

def List.sort.go(~A: Data, ~le: A -> A -> Bool, fuel: Nat, +n: Nat, runs: List<&2, List<&2, A>>) -> List<&2, A>:
  match fuel, runs:
    case 0n, _:
      List.concat(&2, A, runs)
    case 1n+p, []:
      []
    case 1n+p, [r]:
      r
    case 1n+p, r <> s <> t:
      List.sort.go(~A, ~le, p, n, List.sort.pass(~A, ~le, n, runs))

# A stable bottom-up merge sort.
def List.sort(~A: Data, ~le: A -> A -> Bool, xs: List<&2, A>) -> List<&2, A>:
  match xs:
    case []:
      []
    case +h <> +t:
      +n = List.length(&2, A, xs)
      List.sort.go(~A, ~le, n, n, List.sort.runs(A, xs))

# ---- Word ----

def Word.zero(n: Nat) -> Word(n):
  match n:
    case 0n:
      WNil{}
    case 1n+p:
      WCon{False{}, Word.zero(p)}

def Word.not(n: Nat, w: Word(n)) -> Word(n):
  match n, w:
    case 0n, _:
      WNil{}
    case 1n+p, WCon{x, s}:
      WCon{Bool.not(x), Word.not(p, s)}

def Word.and(n: Nat, a: Word(n), b: Word(n)) -> Word(n):
  match n, a, b:
    case 0n, _, _:
      WNil{}
    case 1n+p, WCon{x, s}, WCon{y, t}:
      WCon{Bool.and(x, y), Word.and(p, s, t)}

def Word.or(n: Nat, a: Word(n), b: Word(n)) -> Word(n):
  match n, a, b:
    case 0n, _, _:
      WNil{}
    case 1n+p, WCon{x, s}, WCon{y, t}:
      WCon{Bool.or(x, y), Word.or(p, s, t)}

def Word.xor(n: Nat, a: Word(n), b: Word(n)) -> Word(n):
  match n, a, b:
    case 0n, _, _:
      WNil{}
    case 1n+p, WCon{x, s}, WCon{y, t}:
      WCon{Bool.xor(x, y), Word.xor(p, s, t)}

def Word.inc(n: Nat, w: Word(n)) -> Word(n):
  match n, w:
    case 0n, _:
      WNil{}
    case 1n+p, WCon{False{}, s}:
      WCon{True{}, s}
    case 1n+p, WCon{True{}, s}:
      WCon{False{}, Word.inc(p, s)}

# Shifts c in at the low end and drops the highest bit.
def Word.shl.put(n: Nat, c: Bool, w: Word(n)) -> Word(n):
  match n, w:
    case 0n, _:
      WNil{}
    case 1n+p, WCon{x, s}:
      WCon{c, Word.shl.put(p, x, s)}

def Word.shl(n: Nat, w: Word(n)) -> Word(n):
  match n, w:
    case 0n, _:
      WNil{}
    case 1n+p, WCon{x, s}:
      WCon{False{}, Word.shl.put(p, x, s)}

def Word.shl.out.con(-p: Nat, c: Bool, r: Bool & Word(p)) -> Bool & Word(1n+p):
  (o, s) = r
  (o, WCon{c, s})

# Shifts c in at the low end; gives the bit shifted out, and the word.
def Word.shl.out(n: Nat, c: Bool, w: Word(n)) -> Bool & Word(n):
  match n, w:
    case 0n, _:
      (c, WNil{})
    case 1n+p, WCon{x, s}:
      Word.shl.out.con(p, c, Word.shl.out(p, x, s))

# Adds a zero at the high end.
def Word.shr.pad(n: Nat, w: Word(n)) -> Word(1n+n):
  match n, w:
    case 0n, _:
      WCon{False{}, w}
    case 1n+p, WCon{x, s}:
      WCon{x, Word.shr.pad(p, s)}

def Word.shr(n: Nat, w: Word(n)) -> Word(n):
  match n, w:
    case 0n, _:
      WNil{}
    case 1n+p, WCon{x, s}:
      Word.shr.pad(p, s)

# The low bits ab and bb decide only if the higher ones, compared in t, are equal.
def Word.cmp.fin(ab: Bool, bb: Bool, t: Cmp) -> Cmp:
  match t:
    case LT{}:
      LT{}
    case EQ{}:
      Bool.cmp(ab, bb)
    case GT{}:
      GT{}

def Word.cmp(n: Nat, a: Word(n), b: Word(n)) -> Cmp:
  match n, a, b:
    case 0n, _, _:
      EQ{}
    case 1n+p, WCon{x, s}, WCon{y, t}:
      Word.cmp.fin(x, y, Word.cmp(p, s, t))

# Adds with the carry c, inverting b if f is set. Mutual with Word.adc.con.
def Word.adc(n: Nat, a: Word(n), b: Word(n), f: Bool, c: Bool) -> Word(n):
  match n, a, b, f:
    case 0n, _, _, _:
      WNil{}
    case 1n+p, WCon{x, s}, WCon{y, t}, False{}:
      Word.adc.con(p, s, t, False{}, Bool.full_add(x, y, c))
    case 1n+p, WCon{x, s}, WCon{y, t}, True{}:
      Word.adc.con(p, s, t, True{}, Bool.full_add(x, Bool.not(y), c))

def Word.adc.con(p: Nat, at: Word(p), bt: Word(p), f: Bool, sk: Bool & Bool) -> Word(1n+p):
  (x, k) = sk
  WCon{x, Word.adc(p, at, bt, f, k)}

def Word.add(n: Nat, a: Word(n), b: Word(n)) -> Word(n):
  Word.adc(n, a, b, False{}, False{})

def Word.sub(n: Nat, a: Word(n), b: Word(n)) -> Word(n):
  Word.adc(n, a, b, True{}, True{})

# Shift and add, over the m bits of a that are left.
def Word.mul.go(+n: Nat, m: Nat, a: Word(m), +b: Word(n), acc: Word(n)) -> Word(n):
  match m, a:
    case 0n, _:
      acc
    case 1n+p, WCon{False{}, s}:
      Word.mul.go(n, p, s, Word.shl(n, b), acc)
    case 1n+p, WCon{True{}, s}:
      Word.mul.go(n, p, s, Word.shl(n, b), Word.add(n, acc, b))

def Word.mul(+n: Nat, a: Word(n), b: Word(n)) -> Word(n):
  Word.mul.go(n, n, a, b, Word.zero(n))

def Word.to_nat(n: Nat, w: Word(n)) -> Nat:
  match n, w:
    case 0n, _:
      0n
    case 1n+p, WCon{False{}, s}:
      Nat.double(Word.to_nat(p, s))
    case 1n+p, WCon{True{}, s}:
      1n+Nat.double(Word.to_nat(p, s))

# Once the two low bits are known, both sides compute the same sum bit and carry, and induction does the rest.
def Word.add_comm.go(n: Nat, a: Word(n), b: Word(n), c: Bool) ->
    {Word.adc(n, a, b, False{}, c) == Word.adc(n, b, a, False{}, c) : Word(n)}:
  match n, a, b:
    case 0n, _, _:
      {==}
    case 1n+p, WCon{False{}, s}, WCon{False{}, t}:
      %Word.add_comm.go(p, s, t, False{}) :
        {WCon{c, Word.adc(p, s, t, False{}, False{})} == WCon{c, _} : Word.Con<p>}
      {==}
    case 1n+p, WCon{False{}, s}, WCon{True{}, t}:
      %Word.add_comm.go(p, s, t, c) :
        {WCon{Bool.not(c), Word.adc(p, s, t, False{}, c)} == WCon{Bool.not(c), _} : Word.Con<p>}
      {==}
    case 1n+p, WCon{True{}, s}, WCon{False{}, t}:
      %Word.add_comm.go(p, s, t, c) :
        {WCon{Bool.not(c), Word.adc(p, s, t, False{}, c)} == WCon{Bool.not(c), _} : Word.Con<p>}
      {==}
    case 1n+p, WCon{True{}, s}, WCon{True{}, t}:
      %Word.add_comm.go(p, s, t, True{}) :
        {WCon{Bool.not(Bool.not(c)), Word.adc(p, s, t, False{}, True{})} == WCon{Bool.not(Bool.not(c)), _}
          : Word.Con<p>}
      {==}

def Word.add_comm.arm(p: Nat, at: Word(p), bt: Word(p), k: Bool, -h: Bool) ->
    {WCon{h, Word.adc(p, at, bt, False{}, k)} == WCon{h, Word.adc(p, bt, at, False{}, k)} : Word.Con<p>}:
  %Word.add_comm.go(p, at, bt, k) : {WCon{h, Word.adc(p, at, bt, False{}, k)} == WCon{h, _} : Word.Con<p>}
  {==}

def Word.add_comm(n: Nat, a: Word(n), b: Word(n)) -> {Word.add(n, a, b) == Word.add(n, b, a) : Word(n)}:
  Word.add_comm.go(n, a, b, False{})

# ---- U32 ----

def U32.inc(a: U32) -> U32:
  U32{x} = a
  U32{Word.inc(32n, x)}

def U32.not(a: U32) -> U32:
  U32{x} = a
  U32{Word.not(32n, x)}

def U32.shl(a: U32) -> U32:
  U32{x} = a
  U32{Word.shl(32n, x)}

def U32.shr(a: U32) -> U32:
  U32{x} = a
  U32{Word.shr(32n, x)}

def U32.add(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{y}:
      U32{Word.add(32n, x, y)}

def U32.sub(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{y}:
      U32{Word.sub(32n, x, y)}

def U32.mul(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{y}:
      U32{Word.mul(32n, x, y)}

def U32.and(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{y}:
      U32{Word.and(32n, x, y)}

def U32.or(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{y}:
      U32{Word.or(32n, x, y)}

def U32.xor(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{y}:
      U32{Word.xor(32n, x, y)}

def U32.shln(a: U32, n: Nat) -> U32:
  match n:
    case 0n:
      a
    case 1n+p:
      U32.shl(U32.shln(a, p))

def U32.shrn(a: U32, n: Nat) -> U32:
  match n:
    case 0n:
      a
    case 1n+p:
      U32.shr(U32.shrn(a, p))

def U32.pow(+a: U32, n: Nat) -> U32:
  match n:
    case 0n:
      1
    case 1n+p:
      U32.mul(a, U32.pow(a, p))

def U32.cmp(a: U32, b: U32) -> Cmp:
  match a, b:
    case U32{x}, U32{y}:
      Word.cmp(32n, x, y)

def U32.is_lt(a: U32, b: U32) -> Bool:
  Cmp.is_lt(U32.cmp(a, b))

def U32.is_le(a: U32, b: U32) -> Bool:
  Cmp.is_le(U32.cmp(a, b))

def U32.is_eq(a: U32, b: U32) -> Bool:
  Cmp.is_eq(U32.cmp(a, b))

def U32.is_ge(a: U32, b: U32) -> Bool:
  Cmp.is_ge(U32.cmp(a, b))

def U32.is_gt(a: U32, b: U32) -> Bool:
  Cmp.is_gt(U32.cmp(a, b))

def U32.is_ne(a: U32, b: U32) -> Bool:
  Bool.not(Cmp.is_eq(U32.cmp(a, b)))

def U32.is_zero(a: U32) -> Bool:
  U32.is_eq(a, 0)

def U32.is_even(a: U32) -> Bool:
  U32.is_zero(U32.and(a, 1))

def U32.min(a: U32, b: U32) -> U32:
  match a, b:
    case U32{+x}, U32{+y}:
      Bool.pick(U32, U32.is_lt(a, b), a, b)

def U32.max(a: U32, b: U32) -> U32:
  match a, b:
    case U32{+x}, U32{+y}:
      Bool.pick(U32, U32.is_lt(a, b), b, a)

def U32.clamp(x: U32, lo: U32, hi: U32) -> U32:
  U32.min(U32.max(x, lo), hi)

def U32.to_nat(a: U32) -> Nat:
  U32{x} = a
  Word.to_nat(32n, x)

def U32.from_nat(n: Nat) -> U32:
  match n:
    case 0n:
      0
    case 1n+p:
      U32.inc(U32.from_nat(p))

# A binary search: shifts n by w = 2^(k-1) bits if that leaves something, and counts the shifts in b.
def U32.log2.go(+k: Nat, +n: U32, b: Nat) -> Nat:
  match k:
    case 0n:
      b
    case 1n+p:
      +w = U32.to_nat(U32.shln(1, p))
      +d = Nat.mul(w, U32.to_nat(Bool.to_u32(U32.is_ne(U32.shrn(n, w), 0))))
      U32.log2.go(p, U32.shrn(n, d), Nat.add(b, d))

# Rounds down, and gives 0n for 0.
def U32.log2(n: U32) -> Nat:
  U32.log2.go(5n, n, 0n)

def U32.divmod.go.fin(-p: Nat, q: Word(p), s: U32, b: U32, g: Bool) -> Word(1n+p) & U32:
  match g:
    case True{}:
      (WCon{True{}, q}, U32.sub(s, b))
    case False{}:
      (WCon{False{}, q}, s)

def U32.divmod.go.shl(-p: Nat, q: Word(p), +b: U32, ts: Bool & Word(32n)) -> Word(1n+p) & U32:
  (o, w) = ts
  +s : U32 = U32{w}
  U32.divmod.go.fin(p, q, s, b, Bool.or(o, U32.is_ge(s, b)))

def U32.divmod.go.rec(-p: Nat, a0: Bool, +b: U32, qr: Word(p) & U32) -> Word(1n+p) & U32:
  (q, U32{r}) = qr
  U32.divmod.go.shl(p, q, b, Word.shl.out(32n, a0, r))

# Long division: divides the higher bits, brings the low bit down into the remainder, and subtracts b if it fits.
def U32.divmod.go(m: Nat, a: Word(m), +b: U32) -> Word(m) & U32:
  match m, a:
    case 0n, WNil{}:
      (WNil{}, 0)
    case 1n+p, WCon{x, s}:
      U32.divmod.go.rec(p, x, b, U32.divmod.go(p, s, b))

def U32.div.fin(qr: Word(32n) & U32) -> U32:
  (q, r) = qr
  U32{q}

def U32.div.if(aw: Word(32n), b: U32, z: Bool) -> U32:
  match z:
    case True{}:
      0
    case False{}:
      U32.div.fin(U32.divmod.go(32n, aw, b))

def U32.div(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{+y}:
      U32.div.if(x, b, U32.is_zero(b))

def U32.mod.fin(qr: Word(32n) & U32) -> U32:
  (q, r) = qr
  r

def U32.mod.if(aw: Word(32n), b: U32, z: Bool) -> U32:
  match z:
    case True{}:
      U32{aw}
    case False{}:
      U32.mod.fin(U32.divmod.go(32n, aw, b))

def U32.mod(a: U32, b: U32) -> U32:
  match a, b:
    case U32{x}, U32{+y}:
      U32.mod.if(x, b, U32.is_zero(b))

def U32.add_comm(a: U32, b: U32) -> {U32.add(a, b) == U32.add(b, a) : U32}:
  match a, b:
    case U32{x}, U32{y}:
      %Word.add_comm(32n, x, y) : {U32{Word.add(32n, x, y)} == U32{_} : U32}
      {==}

# ---- F32 primitives: binary32 operations, which never compute while checking ----

law F32.add:
  for a: F32
  for b: F32
  F32

law F32.sub:
  for a: F32
  for b: F32
  F32

law F32.mul:
  for a: F32
  for b: F32
  F32

law F32.div:
  for a: F32
  for b: F32
  F32

law F32.mod:
  for a: F32
  for b: F32
  F32

law F32.pow:
  for a: F32
  for b: F32
  F32

law F32.atan2:
  for a: F32
  for b: F32
  F32

law F32.neg:
  for a: F32
  F32

law F32.abs:
  for a: F32
  F32

law F32.sqrt:
  for a: F32
  F32

law F32.exp:
  for a: F32
  F32

law F32.log:
  for a: F32
  F32

law F32.log2:
  for a: F32
  F32

law F32.log10:
  for a: F32
  F32

law F32.sin:
  for a: F32
  F32

law F32.cos:
  for a: F32
  F32

law F32.tan:
  for a: F32
  F32

law F32.asin:
  for a: F32
  F32

law F32.acos:
  for a: F32
  F32

law F32.atan:
  for a: F32
  F32

law F32.sinh:
  for a: F32
  F32

law F32.cosh:
  for a: F32
  F32

law F32.tanh:
  for a: F32
  F32

law F32.floor:
  for a: F32
  F32

law F32.ceil:
  for a: F32
  F32

law F32.trunc:
  for a: F32
  F32

law F32.is_eq:
  for a: F32
  for b: F32
  Bool

law F32.is_ne:
  for a: F32
  for b: F32
  Bool

law F32.is_lt:
  for a: F32
  for b: F32
  Bool

law F32.is_le:
  for a: F32
  for b: F32
  Bool

law F32.is_gt:
  for a: F32
  for b: F32
  Bool

law F32.is_ge:
  for a: F32
  for b: F32
  Bool

law U32.to_f32:
  for a: U32
  F32

law F32.from_nat:
  for n: Nat
  F32

law F32.to_u32:
  for a: F32
  U32

law F32.bits:
  for a: F32
  U32

law F32.show:
  for a: F32
  String

law F32.read:
  for s: String
  Maybe<&2, F32>

# ---- F32 ----

def F32.pi() -> F32:
  3.14159265

def F32.min(a: F32, b: F32) -> F32:
  match a, b:
    case F32{+x}, F32{+y}:
      Bool.pick(F32, F32.is_lt(a, b), a, b)

def F32.max(a: F32, b: F32) -> F32:
  match a, b:
    case F32{+x}, F32{+y}:
      Bool.pick(F32, F32.is_lt(a, b), b, a)

def F32.clamp(x: F32, lo: F32, hi: F32) -> F32:
  F32.min(F32.max(x, lo), hi)

def F32.square(a: F32) -> F32:
  F32{+x} = a
  F32.mul(a, a)

def F32.lerp.one(a: F32, b: F32, +t: F32, one: Bool) -> F32:
  match one:
    case True{}:
      b
    case False{}:
      F32.add(F32.mul(a, F32.sub(1.0, t)), F32.mul(b, t))

def F32.lerp.zero(a: F32, b: F32, +t: F32, zero: Bool) -> F32:
  match zero:
    case True{}:
      a
    case False{}:
      F32.lerp.one(a, b, t, F32.is_eq(t, 1.0))

# Exactly a at t = 0, and exactly b at t = 1.
def F32.lerp(a: F32, b: F32, t: F32) -> F32:
  F32{+x} = t
  F32.lerp.zero(a, b, t, F32.is_eq(t, 0.0))

# Scales by 2^-70 above 2^60, and by 2^100 below 2^-60, so that the squares stay in range.
def F32.hypot(a: F32, b: F32) -> F32:
  +x = F32.abs(a)
  +y = F32.abs(b)
  +m = F32.max(x, y)
  +big = F32.is_gt(m, 1.1529215e18)
  +tiny = F32.is_lt(m, 8.6736174e-19)
  +k = Bool.pick(F32, big, 8.4703295e-22, Bool.pick(F32, tiny, 1.2676506e30, 1.0))
  back = Bool.pick(F32, big, 1.1805916e21, Bool.pick(F32, tiny, 7.888609e-31, 1.0))
  +i = F32.mul(x, k)
  +j = F32.mul(y, k)
  F32.mul(F32.sqrt(F32.add(F32.mul(i, i), F32.mul(j, j))), back)

def F32.round.zero(a: F32, r: F32, zero: Bool) -> F32:
  match zero:
    case True{}:
      F32.mul(a, 0.0)
    case False{}:
      r

# Halves round up, and a zero result keeps the sign of a.
def F32.round(a: F32) -> F32:
  F32{+x} = a
  +v = F32.add(F32.floor(a), Bool.pick(F32, F32.is_ge(F32.sub(a, F32.floor(a)), 0.5), 1.0, 0.0))
  F32.round.zero(a, v, F32.is_eq(v, 0.0))

def F32.to_nat.wide(+a: F32, wide: Bool) -> Nat:
  match wide:
    case False{}:
      U32.to_nat(F32.to_u32(a))
    case True{}:
      q = U32.to_nat(F32.to_u32(F32.div(a, 4294967296.0)))
      r = U32.to_nat(F32.to_u32(F32.mod(a, 4294967296.0)))
      Nat.add(Nat.mul(q, Nat.mul(65536n, 65536n)), r)

# From 2^32 up to 2^48, converts the high and the low part separately.
def F32.to_nat(a: F32) -> Nat:
  F32{+x} = a
  F32.to_nat.wide(a, Bool.and(F32.is_ge(a, 4294967296.0), F32.is_lt(a, 281474976710656.0)))

# ---- Char ----

def Char.to_u32(c: Char) -> U32:
  Chr{x} = c
  x

def Char.from_u32(x: U32) -> Char:
  Chr{x}

# Also hands both characters back.
def Char.cmp(a: Char, b: Char) -> (Char & Char) & Cmp:
  match a, b:
    case Chr{+x}, Chr{+y}:
      ((a, b), U32.cmp(x, y))

def Char.is_eq(a: Char, b: Char) -> Bool:
  match a, b:
    case Chr{x}, Chr{y}:
      U32.is_eq(x, y)

def Char.is_digit(c: Char) -> Bool:
  Chr{+x} = c
  Bool.and(U32.is_ge(x, 48), U32.is_le(x, 57))

def Char.is_upper(c: Char) -> Bool:
  Chr{+x} = c
  Bool.and(U32.is_ge(x, 65), U32.is_le(x, 90))

def Char.is_lower(c: Char) -> Bool:
  Chr{+x} = c
  Bool.and(U32.is_ge(x, 97), U32.is_le(x, 122))

def Char.is_alpha(+c: Char) -> Bool:
  Bool.or(Char.is_upper(c), Char.is_lower(c))

def Char.is_space(c: Char) -> Bool:
  Chr{+x} = c
  Bool.or(U32.is_eq(x, 32), Bool.and(U32.is_ge(x, 9), U32.is_le(x, 13)))

def Char.to_upper(c: Char) -> Char:
  Chr{+x} = c
  Chr{U32.sub(x, U32.mul(Bool.to_u32(Char.is_lower(c)), 32))}

def Char.to_lower(c: Char) -> Char:
  Chr{+x} = c
  Chr{U32.add(x, U32.mul(Bool.to_u32(Char.is_upper(c)), 32))}

# ---- String ----

def String.length(s: String) -> Nat:
  match s:
    case SNil{}:
      0n
    case SCon{h, t}:
      1n+String.length(t)

def String.is_empty(s: String) -> Bool:
  match s:
    case SNil{}:
      True{}
    case SCon{h, t}:
      False{}

def String.append(a: String, b: String) -> String:
  match a:
    case SNil{}:
      b
    case SCon{h, t}:
      SCon{h, String.append(t, b)}

def String.reverse.go(s: String, acc: String) -> String:
  match s:
    case SNil{}:
      acc
    case SCon{h, t}:
      String.reverse.go(t, SCon{h, acc})

def String.reverse(s: String) -> String:
  String.reverse.go(s, "")

def String.get(s: String, n: Nat) -> Maybe<&2, Char>:
  match s, n:
    case SNil{}, _:
      None{}
    case SCon{h, t}, 0n:
      Some{h}
    case SCon{h, t}, 1n+p:
      String.get(t, p)

def String.take(s: String, n: Nat) -> String:
  match s, n:
    case SNil{}, _:
      ""
    case SCon{h, t}, 0n:
      ""
    case SCon{h, t}, 1n+p:
      SCon{h, String.take(t, p)}

def String.drop(s: String, n: Nat) -> String:
  match s, n:
    case SNil{}, _:
      ""
    case SCon{h, t}, 0n:
      SCon{h, t}
    case SCon{h, t}, 1n+p:
      String.drop(t, p)

def String.to_list(s: String) -> List<&2, Char>:
  match s:
    case SNil{}:
      []
    case SCon{h, t}:
      h <> String.to_list(t)

def String.from_list(cs: List<&2, Char>) -> String:
  match cs:
    case []:
      ""
    case h <> t:
      SCon{h, String.from_list(t)}

def String.to_upper(s: String) -> String:
  match s:
    case SNil{}:
      ""
    case SCon{h, t}:
      SCon{Char.to_upper(h), String.to_upper(t)}

def String.to_lower(s: String) -> String:
  match s:
    case SNil{}:
      ""
    case SCon{h, t}:
      SCon{Char.to_lower(h), String.to_lower(t)}

def String.repeat(+s: String, n: Nat) -> String:
  match n:
    case 0n:
      ""
    case 1n+p:
      s ++ String.repeat(s, p)

def String.concat(xs: List<&2, String>) -> String:
  match xs:
    case []:
      ""
    case h <> t:
      h ++ String.concat(t)

def String.join.go(xs: List<&2, String>, h: String, +sep: String) -> String:
  match xs:
    case []:
      h
    case k <> t:
      h ++ sep ++ String.join.go(t, k, sep)

def String.join(xs: List<&2, String>, +sep: String) -> String:
  match xs:
    case []:
      ""
    case h <> t:
      String.join.go(t, h, sep)

def String.split.push(c: Char, ps: List<&2, String>) -> List<&2, String>:
  match ps:
    case []:
      [SCon{c, ""}]
    case h <> t:
      SCon{c, h} <> t

def String.split.fin(c: Char, r: List<&2, String>, cut: Bool) -> List<&2, String>:
  match cut:
    case True{}:
      "" <> r
    case False{}:
      String.split.push(c, r)

def String.split(s: String, +sep: Char) -> List<&2, String>:
  match s:
    case SNil{}:
      [""]
    case SCon{+h, t}:
      String.split.fin(h, String.split(t, sep), Char.is_eq(h, sep))

def String.lines(s: String) -> List<&2, String>:
  String.split(s, '\n')

# c is the order of what came before. Both strings are inspected even when it has decided.
def String.order.go(a: String, b: String, c: Cmp) -> Cmp:
  match a, b, c:
    case SNil{}, SCon{k, u}, EQ{}:
      LT{}
    case SCon{Chr{x}, t}, SNil{}, EQ{}:
      GT{}
    case SCon{Chr{x}, t}, SCon{Chr{y}, u}, EQ{}:
      String.order.go(t, u, U32.cmp(x, y))
    case _, _, _:
      c

# Lexicographic, by code.
def String.order(a: String, b: String) -> Cmp:
  String.order.go(a, b, EQ{})

def String.eq(a: String, b: String) -> Bool:
  Cmp.is_eq(String.order(a, b))

def String.is_lt(a: String, b: String) -> Bool:
  Cmp.is_lt(String.order(a, b))

def String.is_le(a: String, b: String) -> Bool:
  Cmp.is_le(String.order(a, b))

def String.is_ge(a: String, b: String) -> Bool:
  Cmp.is_ge(String.order(a, b))

def String.is_gt(a: String, b: String) -> Bool:
  Cmp.is_gt(String.order(a, b))

def String.cmp.rec(h1b: Char, h2b: Char, rr: (String & String) & Cmp) -> (String & String) & Cmp:
  ((t, u), o) = rr
  ((SCon{h1b, t}, SCon{h2b, u}), o)

# Like String.order, but also hands both strings back. Mutual with String.cmp.fin.
def String.cmp(a: String, b: String) -> (String & String) & Cmp:
  match a, b:
    case SNil{}, SNil{}:
      ((a, b), EQ{})
    case SNil{}, SCon{k, u}:
      ((a, b), LT{})
    case SCon{h, t}, SNil{}:
      ((a, b), GT{})
    case SCon{h, t}, SCon{k, u}:
      String.cmp.fin(t, u, Char.cmp(h, k))

def String.cmp.fin(t1: String, t2: String, hc: (Char & Char) & Cmp) -> (String & String) & Cmp:
  match hc:
    case ((h, k), EQ{}):
      String.cmp.rec(h, k, String.cmp(t1, t2))
    case ((h, k), o):
      ((SCon{h, t1}, SCon{k, t2}), o)

# Mutual with String.starts_with.go.if.
def String.starts_with.go(p: String, s: String) -> Bool:
  match p, s:
    case SNil{}, _:
      True{}
    case SCon{k, u}, SNil{}:
      False{}
    case SCon{k, u}, SCon{h, t}:
      String.starts_with.go.if(u, t, Char.is_eq(h, k))

def String.starts_with.go.if(pt: String, t: String, same: Bool) -> Bool:
  match same:
    case True{}:
      String.starts_with.go(pt, t)
    case False{}:
      False{}

def String.starts_with(s: String, p: String) -> Bool:
  String.starts_with.go(p, s)

def String.ends_with(s: String, p: String) -> Bool:
  String.starts_with(String.reverse(s), String.reverse(p))

# Mutual with String.contains.if.
def String.contains(+s: String, +p: String) -> Bool:
  match s:
    case SNil{}:
      String.is_empty(p)
    case SCon{h, t}:
      String.contains.if(t, p, String.starts_with(s, p))

def String.contains.if(t: String, p: String, here: Bool) -> Bool:
  match here:
    case True{}:
      True{}
    case False{}:
      String.contains(t, p)

# Mutual with String.trim_start.if.
def String.trim_start(s: String) -> String:
  match s:
    case SNil{}:
      ""
    case SCon{+h, t}:
      String.trim_start.if(t, h, Char.is_space(h))

def String.trim_start.if(t: String, h: Char, space: Bool) -> String:
  match space:
    case True{}:
      String.trim_start(t)
    case False{}:
      SCon{h, t}

def String.trim_end(s: String) -> String:
  String.reverse(String.trim_start(String.reverse(s)))

def String.trim(s: String) -> String:
  String.trim_end(String.trim_start(s))

# ---- Showing ----

def Bool.show(b: Bool) -> String:
  match b:
    case False{}:
      "False"
    case True{}:
      "True"

def Char.show(c: Char) -> String:
  SCon{c, ""}

def Maybe.show(~a: Quant, ~A: Kind(a), ~f: A -> String, m: Maybe<a, A>) -> String:
  match m:
    case None{}:
      "None"
    case Some{v}:
      "Some(" ++ f(v) ++ ")"

def List.show.go(~a: Quant, ~A: Kind(a), ~f: A -> String, xs: List<a, A>) -> String:
  match xs:
    case []:
      "]"
    case h <> t:
      ", " ++ f(h) ++ List.show.go(~a, ~A, ~f, t)

def List.show(~a: Quant, ~A: Kind(a), ~f: A -> String, xs: List<a, A>) -> String:
  match xs:
    case []:
      "[]"
    case h <> t:
      "[" ++ f(h) ++ List.show.go(~a, ~A, ~f, t)

# From a division by ten: the last digit, and the number that is left.
def Nat.show.put(qr: Nat & Nat) -> Char & Nat:
  (q, r) = qr
  (Chr{U32.from_nat(Nat.add(48n, r))}, q)

# f is fuel. Mutual with Nat.show.fin.
def Nat.show.go(f: Nat, n: Nat, acc: String) -> String:
  match f:
    case 0n:
      acc
    case 1n+p:
      Nat.show.fin(p, acc, Nat.show.put(Nat.divmod(n, 10n)))

def Nat.show.fin(g: Nat, acc: String, dq: Char & Nat) -> String:
  match dq:
    case (d, 0n):
      SCon{d, acc}
    case (d, 1n+p):
      Nat.show.go(g, 1n+p, SCon{d, acc})

def Nat.show(n: Nat) -> String:
  +m = n
  Nat.show.fin(m, "", Nat.show.put(Nat.divmod(m, 10n)))

# f is fuel. Mutual with U32.show.fin.
def U32.show.go(f: Nat, +n: U32, acc: String) -> String:
  match f:
    case 0n:
      acc
    case 1n+p:
      U32.show.fin(p, acc, n, U32.is_zero(n))

def U32.show.fin(g: Nat, acc: String, +n: U32, z: Bool) -> String:
  match z:
    case True{}:
      acc
    case False{}:
      U32.show.go(g, U32.div(n, 10), SCon{Chr{U32.add(48, U32.mod(n, 10))}, acc})

def U32.show.if(a: U32, z: Bool) -> String:
  match z:
    case True{}:
      "0"
    case False{}:
      U32.show.go(10n, a, "")

def U32.show(a: U32) -> String:
  +n = a
  U32.show.if(n, U32.is_zero(n))

# ---- Reading ----

# Drops leading zeros.
def Nat.read.trim(s: String) -> String:
  match s:
    case SNil{}:
      ""
    case SCon{'0', t}:
      Nat.read.trim(t)
    case SCon{h, t}:
      SCon{h, t}

# Whether digits without leading zeros spell a number below 2^48.
def Nat.read.fits(+s: String) -> Bool:
  +k = String.length(s)
  Bool.or(Nat.is_lt(k, 15n), Bool.and(Nat.is_eq(k, 15n), String.is_le(s, "281474976710655")))

# Mutual with Nat.read.if.
def Nat.read.go(s: String, +acc: Nat) -> Maybe<&2, Nat>:
  match s:
    case SNil{}:
      Some{acc}
    case SCon{Chr{x}, t}:
      +v = U32.sub(x, 48)
      Nat.read.if(t, acc, v, U32.is_lt(v, 10))

def Nat.read.if(t: String, acc: Nat, d: U32, ok: Bool) -> Maybe<&2, Nat>:
  match ok:
    case True{}:
      Nat.read.go(t, Nat.add(Nat.mul(acc, 10n), U32.to_nat(d)))
    case False{}:
      None{}

def Nat.read.gate(+s: String, ok: Bool) -> Maybe<&2, Nat>:
  match ok:
    case True{}:
      Nat.read.go(s, 0n)
    case False{}:
      None{}

# Decimal digits, below 2^48.
def Nat.read(s: String) -> Maybe<&2, Nat>:
  match s:
    case SNil{}:
      None{}
    case SCon{h, t}:
      +z = Nat.read.trim(s)
      Nat.read.gate(z, Nat.read.fits(z))

# After a non-digit or an overflow, dividing by ten does not give acc back. Mutual with U32.read.if.
def U32.read.go(s: String, +acc: U32) -> Maybe<&2, U32>:
  match s:
    case SNil{}:
      Some{acc}
    case SCon{Chr{x}, t}:
      +v = U32.add(U32.mul(acc, 10), U32.sub(x, 48))
      U32.read.if(t, v, U32.is_eq(U32.div(v, 10), acc))

def U32.read.if(t: String, n: U32, ok: Bool) -> Maybe<&2, U32>:
  match ok:
    case True{}:
      U32.read.go(t, n)
    case False{}:
      None{}

def U32.read(s: String) -> Maybe<&2, U32>:
  match s:
    case SNil{}:
      None{}
    case SCon{h, t}:
      U32.read.go(s, 0)

# ---- Array ----

# A perfect binary tree of slots. An array cannot be copied, so whatever reads it hands it back.
type Array<-T: Type> is Type:
  ALeaf{value: T}
  ANode{xs: Array<T>, ys: Array<T>}

# 2^d slots, each holding v.
def Array.new(-T: Data, +d: Nat, +v: T) -> Array<T>:
  match d:
    case 0n:
      ALeaf{v}
    case 1n+p:
      ANode{Array.new(T, p, v), Array.new(T, p, v)}

def Array.size.node(-T: Type, ys: Array<T>, r: Array<T> & U32) -> Array<T> & U32:
  (l, n) = r
  (ANode{l, ys}, U32.shl(n))

# Measures the left spine only.
def Array.size(-T: Type, a: Array<T>) -> Array<T> & U32:
  match a:
    case ALeaf{x}:
      (ALeaf{x}, 1)
    case ANode{l, r}:
      Array.size.node(T, r, Array.size(T, l))

def Array.swap.lo(-T: Type, ys: Array<T>, r: Array<T> & T) -> Array<T> & T:
  (s, x) = r
  (ANode{s, ys}, x)

def Array.swap.hi(-T: Type, xs: Array<T>, r: Array<T> & T) -> Array<T> & T:
  (s, x) = r
  (ANode{xs, s}, x)

# a has n slots, and z says whether slot i is in its lower half.
def Array.swap.go(-T: Type, a: Array<T>, n: U32, +i: U32, v: T, z: Bool) -> Array<T> & T:
  match a, z:
    case ALeaf{x}, _:
      (ALeaf{v}, x)
    case ANode{l, r}, True{}:
      +m = U32.shr(n)
      Array.swap.lo(T, r, Array.swap.go(T, l, m, i, v, U32.is_lt(i, U32.shr(m))))
    case ANode{l, r}, False{}:
      +m = U32.shr(n)
      +k = U32.sub(i, m)
      Array.swap.hi(T, l, Array.swap.go(T, r, m, k, v, U32.is_lt(k, U32.shr(m))))

def Array.swap.at(-T: Type, i: U32, v: T, an: Array<T> & U32) -> Array<T> & T:
  (a, +n) = an
  +k = U32.and(i, U32.sub(n, 1))
  Array.swap.go(T, a, n, k, v, U32.is_lt(k, U32.shr(n)))

# The new array and the old slot. Indices wrap around.
def Array.swap(-T: Type, a: Array<T>, +i: U32, v: T) -> Array<T> & T:
  Array.swap.at(T, i, v, Array.size(T, a))

def Array.set.fin(-T: Type, r: Array<T> & T) -> Array<T>:
  (s, x) = r
  s

def Array.set(-T: Type, a: Array<T>, i: U32, v: T) -> Array<T>:
  Array.set.fin(T, Array.swap(T, a, i, v))

def Array.get.go(-T: Data, a: Array<T>, n: U32, +i: U32, z: Bool) -> Array<T> & T:
  match a, z:
    case ALeaf{+x}, _:
      (ALeaf{x}, x)
    case ANode{l, r}, True{}:
      +m = U32.shr(n)
      Array.swap.lo(T, r, Array.get.go(T, l, m, i, U32.is_lt(i, U32.shr(m))))
    case ANode{l, r}, False{}:
      +m = U32.shr(n)
      +k = U32.sub(i, m)
      Array.swap.hi(T, l, Array.get.go(T, r, m, k, U32.is_lt(k, U32.shr(m))))

def Array.get.at(-T: Data, i: U32, an: Array<T> & U32) -> Array<T> & T:
  (a, +n) = an
  +k = U32.and(i, U32.sub(n, 1))
  Array.get.go(T, a, n, k, U32.is_lt(k, U32.shr(n)))

# The array and the slot. Indices wrap around.
def Array.get(-T: Data, a: Array<T>, +i: U32) -> Array<T> & T:
  Array.get.at(T, i, Array.size(T, a))

def Array.clone.node(-T: Data, cx: Array<T> & Array<T>, cy: Array<T> & Array<T>) -> Array<T> & Array<T>:
  match cx, cy:
    case (l1, l2), (r1, r2):
      (ANode{l1, r1}, ANode{l2, r2})

def Array.clone(-T: Data, a: Array<T>) -> Array<T> & Array<T>:
  match a:
    case ALeaf{+x}:
      (ALeaf{x}, ALeaf{x})
    case ANode{l, r}:
      Array.clone.node(T, Array.clone(T, l), Array.clone(T, r))

def Array.to_list.go(~T: Type, a: Array<T>, acc: List<T>) -> List<T>:
  match a:
    case ALeaf{x}:
      x <> acc
    case ANode{l, r}:
      Array.to_list.go(~T, l, Array.to_list.go(~T, r, acc))

def Array.to_list(~T: Type, a: Array<T>) -> List<T>:
  Array.to_list.go(~T, a, [])

# Fills n slots of b, from i up; r is the source array with its slot i.
def Array.map.go(~T: Data, ~U: Data, ~f: T -> U, +n: Nat, +i: U32, b: Array<U>, r: Array<T> & T) -> Array<U>:
  match n, r:
    case 0n, _:
      b
    case 1n+p, (a, x):
      Array.map.go(~T, ~U, ~f, p, U32.inc(i), Array.set(U, b, i, f(x)), Array.get(T, a, U32.inc(i)))

def Array.map.at(~T: Data, ~U: Data, ~f: T -> U, v: U, an: Array<T> & U32) -> Array<U>:
  (a, +n) = an
  Array.map.go(~T, ~U, ~f, U32.to_nat(U32.sub(n, 1)), 1, Array.new(U, U32.log2(n), v), Array.get(T, a, 1))

def Array.map.seed(~T: Data, ~U: Data, ~f: T -> U, r: Array<T> & T) -> Array<U>:
  (a, x) = r
  Array.map.at(~T, ~U, ~f, f(x), Array.size(T, a))

# Fills a new array with the image of slot 0, then overwrites the other slots in turn.
def Array.map(~T: Data, ~U: Data, ~f: T -> U, a: Array<T>) -> Array<U>:
  Array.map.seed(~T, ~U, ~f, Array.get(T, a, 0))

# ---- Shared arrays: each atomic primitive updates slot i, and gives the array and the old slot ----

@unsafe def Array.fork(-T: Type, +a: Array<T>) -> Array<T> & Array<T>:
  (a, a)

@unsafe def Array.join(-T: Type, a: Array<T>, b: Array<T>) -> Array<T>:
  a

law Array.atomic.add:
  for a: Array<U32>
  for +i: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.min:
  for a: Array<U32>
  for +i: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.max:
  for a: Array<U32>
  for +i: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.and:
  for a: Array<U32>
  for +i: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.or:
  for a: Array<U32>
  for +i: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.xor:
  for a: Array<U32>
  for +i: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.exch:
  for a: Array<U32>
  for +i: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.cas:
  for a: Array<U32>
  for +i: U32
  for +x: U32
  for +v: U32
  Array<U32> & U32

law Array.atomic.fadd:
  for a: Array<F32>
  for +i: U32
  for +v: F32
  Array<F32> & F32

# ---- Map: the bits of a key ----
#
# Each character gives 33 bits: a True that says it is there, then its code from the highest bit down. Past the end of
# the key every bit is False.

def Map.bit.u(x: U32, k: Nat) -> Bool:
  U32.is_ne(U32.and(U32.shrn(x, k), 1), 0)

def Map.bit.chr(c: Char, off: Nat) -> Char & Bool:
  match c, off:
    case Chr{x}, 0n:
      (Chr{x}, True{})
    case Chr{+x}, 1n+p:
      (Chr{x}, Map.bit.u(x, Nat.sub(31n, p)))

def Map.bit.go.chr(t: String, r: Char & Bool) -> String & Bool:
  (h, x) = r
  (SCon{h, t}, x)

def Map.bit.go.rec(c: Char, r: String & Bool) -> String & Bool:
  (t, x) = r
  (SCon{c, t}, x)

def Map.bit.go(key: String, ci: Nat, off: Nat) -> String & Bool:
  match key, ci:
    case SNil{}, _:
      ("", False{})
    case SCon{h, t}, 0n:
      Map.bit.go.chr(t, Map.bit.chr(h, off))
    case SCon{h, t}, 1n+p:
      Map.bit.go.rec(h, Map.bit.go(t, p, off))

def Map.bit.at(key: String, co: Nat & Nat) -> String & Bool:
  (i, o) = co
  Map.bit.go(key, i, o)

# The key, and its bit number pos.
def Map.bit(key: String, pos: Nat) -> String & Bool:
  Map.bit.at(key, Nat.divmod(pos, 33n))

# The bit length of x, at most n. Mutual with Map.msb.u.if.
def Map.msb.u(n: Nat, +x: U32) -> Nat:
  match n:
    case 0n:
      0n
    case 1n+p:
      Map.msb.u.if(p, x, U32.is_zero(x))

def Map.msb.u.if(p: Nat, x2: U32, z: Bool) -> Nat:
  match z:
    case True{}:
      0n
    case False{}:
      Nat.add(1n, Map.msb.u(p, U32.shr(x2)))

def Map.diff.chr(x: U32) -> Nat:
  Nat.sub(33n, Map.msb.u(32n, x))

def Map.diff.step(x: Char, y: Char) -> Nat & Bool:
  match x, y:
    case Chr{+i}, Chr{+j}:
      (Map.diff.chr(U32.xor(i, j)), U32.is_eq(i, j))

# The first bit number at which two keys differ. Mutual with Map.diff.fin.
def Map.diff(a: String, b: String) -> Nat:
  match a, b:
    case SNil{}, _:
      0n
    case SCon{h, t}, SNil{}:
      0n
    case SCon{h, t}, SCon{k, u}:
      Map.diff.fin(t, u, Map.diff.step(h, k))

def Map.diff.fin(xt: String, yt: String, rc: Nat & Bool) -> Nat:
  match rc:
    case (d, True{}):
      Nat.add(33n, Map.diff(xt, yt))
    case (d, False{}):
      d

# ---- Map ----
#
# The walks (has.go, get.go, seek.go, put.go, ins.go and pop.go) take a node, and in kb the key with its bit at that
# node's position. They look at the child that the bit selects, so as to compute the next bit before they recurse.

# A binary trie. A node branches on bit number pos of the key: False leads to lo, True to hi.
type Map<a, -V: Kind(a)> is Kind(a):
  MTip{}
  MLeaf{key: String, val: V}
  MNode{pos: Nat, lo: Map<a, V>, hi: Map<a, V>}

def Map.new(a, -V: Kind(a)) -> Map<a, V>:
  MTip{}

def Map.size(a, -V: Kind(a), m: Map<a, V>) -> Nat:
  match m:
    case MTip{}:
      0n
    case MLeaf{k, v}:
      1n
    case MNode{p, l, r}:
      Nat.add(Map.size(a, V, l), Map.size(a, V, r))

# Map.lo and Map.hi rebuild a node around the child that a walk hands back with its result.
def Map.lo(a, -V: Kind(a), -R: Type, p2: Nat, hi: Map<a, V>, r0: Map<a, V> & R) -> Map<a, V> & R:
  (s, x) = r0
  (MNode{p2, s, hi}, x)

def Map.hi(a, -V: Kind(a), -R: Type, p2: Nat, lo: Map<a, V>, r0: Map<a, V> & R) -> Map<a, V> & R:
  (s, x) = r0
  (MNode{p2, lo, s}, x)

def Map.has.leaf(a, -V: Kind(a), v: V, r: (String & String) & Cmp) -> Map<a, V> & Bool:
  ((s, k), o) = r
  (MLeaf{k, v}, Cmp.is_eq(o))

def Map.has.go(a, -V: Kind(a), node: Map<a, V>, kb: String & Bool) -> Map<a, V> & Bool:
  match node, kb:
    case MNode{z, MTip{}, r}, (s, False{}):
      (node, False{})
    case MNode{z, MLeaf{k, v}, r}, (s, False{}):
      Map.lo(a, V, Bool, z, r, Map.has.leaf(a, V, v, String.cmp(s, k)))
    case MNode{z, MNode{+q, c, e}, r}, (s, False{}):
      Map.lo(a, V, Bool, z, r, Map.has.go(a, V, MNode{q, c, e}, Map.bit(s, q)))
    case MNode{z, l, MTip{}}, (s, True{}):
      (node, False{})
    case MNode{z, l, MLeaf{k, v}}, (s, True{}):
      Map.hi(a, V, Bool, z, l, Map.has.leaf(a, V, v, String.cmp(s, k)))
    case MNode{z, l, MNode{+q, c, e}}, (s, True{}):
      Map.hi(a, V, Bool, z, l, Map.has.go(a, V, MNode{q, c, e}, Map.bit(s, q)))
    case _, _:
      (node, False{})

def Map.has(a, -V: Kind(a), m: Map<a, V>, key: String) -> Map<a, V> & Bool:
  match m:
    case MTip{}:
      (m, False{})
    case MLeaf{k, v}:
      Map.has.leaf(a, V, v, String.cmp(key, k))
    case MNode{+p, l, r}:
      Map.has.go(a, V, m, Map.bit(key, p))

def Map.get.leaf(-V: Data, d: V, +v: V, r: (String & String) & Cmp) -> Map<&2, V> & V:
  match r:
    case ((s, k), EQ{}):
      (MLeaf{k, v}, v)
    case ((s, k), _):
      (MLeaf{k, v}, d)

def Map.get.go(-V: Data, node: Map<&2, V>, d: V, kb: String & Bool) -> Map<&2, V> & V:
  match node, kb:
    case MNode{z, MTip{}, r}, (s, False{}):
      (node, d)
    case MNode{z, MLeaf{k, v}, r}, (s, False{}):
      Map.lo(&2, V, V, z, r, Map.get.leaf(V, d, v, String.cmp(s, k)))
    case MNode{z, MNode{+q, c, e}, r}, (s, False{}):
      Map.lo(&2, V, V, z, r, Map.get.go(V, MNode{q, c, e}, d, Map.bit(s, q)))
    case MNode{z, l, MTip{}}, (s, True{}):
      (node, d)
    case MNode{z, l, MLeaf{k, v}}, (s, True{}):
      Map.hi(&2, V, V, z, l, Map.get.leaf(V, d, v, String.cmp(s, k)))
    case MNode{z, l, MNode{+q, c, e}}, (s, True{}):
      Map.hi(&2, V, V, z, l, Map.get.go(V, MNode{q, c, e}, d, Map.bit(s, q)))
    case _, _:
      (node, d)

# The map and the value at key, or d if there is none.
def Map.get(-V: Data, d: V, m: Map<&2, V>, key: String) -> Map<&2, V> & V:
  match m:
    case MTip{}:
      (m, d)
    case MLeaf{k, v}:
      Map.get.leaf(V, d, v, String.cmp(key, k))
    case MNode{+p, l, r}:
      Map.get.go(V, m, d, Map.bit(key, p))

def Map.seek.go(a, -V: Kind(a), node: Map<a, V>, kb: String & Bool) -> Map<a, V> & String & Maybe<&2, String>:
  match node, kb:
    case MNode{z, MTip{}, r}, (s, False{}):
      (node, s, None{})
    case MNode{z, MLeaf{+k, v}, r}, (s, False{}):
      (node, s, Some{k})
    case MNode{z, MNode{+q, c, e}, r}, (s, False{}):
      Map.lo(a, V, String & Maybe<&2, String>, z, r, Map.seek.go(a, V, MNode{q, c, e}, Map.bit(s, q)))
    case MNode{z, l, MTip{}}, (s, True{}):
      (node, s, None{})
    case MNode{z, l, MLeaf{+k, v}}, (s, True{}):
      (node, s, Some{k})
    case MNode{z, l, MNode{+q, c, e}}, (s, True{}):
      Map.hi(a, V, String & Maybe<&2, String>, z, l, Map.seek.go(a, V, MNode{q, c, e}, Map.bit(s, q)))
    case _, (s, y):
      (node, s, None{})

# The map, the key, and the stored key that its bits lead to.
def Map.seek(a, -V: Kind(a), m: Map<a, V>, key: String) -> Map<a, V> & String & Maybe<&2, String>:
  match m:
    case MTip{}:
      (m, key, None{})
    case MLeaf{+k, v}:
      (m, key, Some{k})
    case MNode{+p, l, r}:
      Map.seek.go(a, V, m, Map.bit(key, p))

def Map.put.go(a, -V: Kind(a), node: Map<a, V>, x: V, kb: String & Bool) -> Map<a, V>:
  match node, kb:
    case MNode{z, MTip{}, r}, (s, False{}):
      MNode{z, MLeaf{s, x}, r}
    case MNode{z, MLeaf{k, v}, r}, (s, False{}):
      MNode{z, MLeaf{k, x}, r}
    case MNode{z, MNode{+q, c, e}, r}, (s, False{}):
      MNode{z, Map.put.go(a, V, MNode{q, c, e}, x, Map.bit(s, q)), r}
    case MNode{z, l, MTip{}}, (s, True{}):
      MNode{z, l, MLeaf{s, x}}
    case MNode{z, l, MLeaf{k, v}}, (s, True{}):
      MNode{z, l, MLeaf{k, x}}
    case MNode{z, l, MNode{+q, c, e}}, (s, True{}):
      MNode{z, l, Map.put.go(a, V, MNode{q, c, e}, x, Map.bit(s, q))}
    case _, _:
      node

# Overwrites the leaf that the key's bits lead to, without comparing keys.
def Map.put(a, -V: Kind(a), m: Map<a, V>, key: String, x: V) -> Map<a, V>:
  match m:
    case MTip{}:
      MLeaf{key, x}
    case MLeaf{k, v}:
      MLeaf{k, x}
    case MNode{+p, l, r}:
      Map.put.go(a, V, m, x, Map.bit(key, p))

def Map.ins.splice.bit(a, -V: Kind(a), x: V, rest: Map<a, V>, pb: Nat, kb: String & Bool) -> Map<a, V>:
  match kb:
    case (s, False{}):
      MNode{pb, MLeaf{s, x}, rest}
    case (s, True{}):
      MNode{pb, rest, MLeaf{s, x}}

# A node at position p, with a new leaf on one side and rest on the other.
def Map.ins.splice(a, -V: Kind(a), +p: Nat, key: String, x: V, rest: Map<a, V>) -> Map<a, V>:
  Map.ins.splice.bit(a, V, x, rest, p, Map.bit(key, p))

# t says whether the node's position comes before p, so that the new leaf belongs below it.
def Map.ins.go(a, -V: Kind(a), node: Map<a, V>, x: V, +p: Nat, kb: String & Bool, t: Bool) -> Map<a, V>:
  match node, kb, t:
    case MNode{z, MTip{}, r}, (s, False{}), True{}:
      MNode{z, MLeaf{s, x}, r}
    case MNode{z, MLeaf{k, v}, r}, (s, False{}), True{}:
      MNode{z, Map.ins.splice(a, V, p, s, x, MLeaf{k, v}), r}
    case MNode{z, MNode{+q, c, e}, r}, (s, False{}), True{}:
      MNode{z, Map.ins.go(a, V, MNode{q, c, e}, x, p, Map.bit(s, q), Nat.is_lt(q, p)), r}
    case MNode{z, l, MTip{}}, (s, True{}), True{}:
      MNode{z, l, MLeaf{s, x}}
    case MNode{z, l, MLeaf{k, v}}, (s, True{}), True{}:
      MNode{z, l, Map.ins.splice(a, V, p, s, x, MLeaf{k, v})}
    case MNode{z, l, MNode{+q, c, e}}, (s, True{}), True{}:
      MNode{z, l, Map.ins.go(a, V, MNode{q, c, e}, x, p, Map.bit(s, q), Nat.is_lt(q, p))}
    case MNode{z, l, r}, (s, y), False{}:
      Map.ins.splice(a, V, p, s, x, node)
    case _, _, _:
      node

# Inserts a key that first differs at bit p from the stored key that its bits lead to.
def Map.ins(a, -V: Kind(a), m: Map<a, V>, key: String, x: V, +p: Nat) -> Map<a, V>:
  match m:
    case MTip{}:
      MLeaf{key, x}
    case MLeaf{k, v}:
      Map.ins.splice(a, V, p, key, x, m)
    case MNode{+q, l, r}:
      Map.ins.go(a, V, m, x, p, Map.bit(key, q), Nat.is_lt(q, p))

def Map.set.fin.go(a, -V: Kind(a), m: Map<a, V>, key: String, x: V, r: (String & String) & Cmp) -> Map<a, V>:
  match r:
    case ((s, k), EQ{}):
      Map.put(a, V, m, key, x)
    case ((s, k), _):
      Map.ins(a, V, m, key, x, Map.diff(s, k))

def Map.set.fin(a, -V: Kind(a), m: Map<a, V>, key: String, x: V, keyb: String, k: String) -> Map<a, V>:
  Map.set.fin.go(a, V, m, key, x, String.cmp(keyb, k))

def Map.set.go(a, -V: Kind(a), x: V, r: Map<a, V> & String & Maybe<&2, String>) -> Map<a, V>:
  match r:
    case (m, s, None{}):
      MLeaf{s, x}
    case (m, s, Some{k}):
      +key : String = s
      Map.set.fin(a, V, m, key, x, key, k)

def Map.set(a, -V: Kind(a), m: Map<a, V>, key: String, x: V) -> Map<a, V>:
  Map.set.go(a, V, x, Map.seek(a, V, m, key))

def Map.pop.leaf(a, -V: Kind(a), v: V, r: (String & String) & Cmp) -> Map<a, V> & Maybe<a, V>:
  match r:
    case ((s, k), EQ{}):
      (MTip{}, Some{v})
    case ((s, k), _):
      (MLeaf{k, v}, None{})

# Like Map.lo and Map.hi, but a node whose child has become empty gives way to its other child.
def Map.pop.lo(a, -V: Kind(a), pos: Nat, hi: Map<a, V>, r0: Map<a, V> & Maybe<a, V>) -> Map<a, V> & Maybe<a, V>:
  match r0:
    case (MTip{}, x):
      (hi, x)
    case (s, x):
      (MNode{pos, s, hi}, x)

def Map.pop.hi(a, -V: Kind(a), pos: Nat, lo: Map<a, V>, r0: Map<a, V> & Maybe<a, V>) -> Map<a, V> & Maybe<a, V>:
  match r0:
    case (MTip{}, x):
      (lo, x)
    case (s, x):
      (MNode{pos, lo, s}, x)

def Map.pop.go(a, -V: Kind(a), node: Map<a, V>, kb: String & Bool) -> Map<a, V> & Maybe<a, V>:
  match node, kb:
    case MNode{z, MTip{}, r}, (s, False{}):
      (r, None{})
    case MNode{z, MLeaf{k, v}, r}, (s, False{}):
      Map.pop.lo(a, V, z, r, Map.pop.leaf(a, V, v, String.cmp(s, k)))
    case MNode{z, MNode{+q, c, e}, r}, (s, False{}):
      Map.pop.lo(a, V, z, r, Map.pop.go(a, V, MNode{q, c, e}, Map.bit(s, q)))
    case MNode{z, l, MTip{}}, (s, True{}):
      (l, None{})
    case MNode{z, l, MLeaf{k, v}}, (s, True{}):
      Map.pop.hi(a, V, z, l, Map.pop.leaf(a, V, v, String.cmp(s, k)))
    case MNode{z, l, MNode{+q, c, e}}, (s, True{}):
      Map.pop.hi(a, V, z, l, Map.pop.go(a, V, MNode{q, c, e}, Map.bit(s, q)))
    case _, _:
      (node, None{})

# The map without key, and the value that was there.
def Map.pop(a, -V: Kind(a), m: Map<a, V>, key: String) -> Map<a, V> & Maybe<a, V>:
  match m:
    case MTip{}:
      (m, None{})
    case MLeaf{k, v}:
      Map.pop.leaf(a, V, v, String.cmp(key, k))
    case MNode{+p, l, r}:
      Map.pop.go(a, V, m, Map.bit(key, p))

def Map.del.fin(a, -V: Kind(a), r: Map<a, V> & Maybe<a, V>) -> Map<a, V>:
  (m, x) = r
  m

def Map.del(a, -V: Kind(a), m: Map<a, V>, key: String) -> Map<a, V>:
  Map.del.fin(a, V, Map.pop(a, V, m, key))

def Map.to_list.go(a, -V: Kind(a), m: Map<a, V>, acc: List<a, Sigma<&2, a, String, _ => V>>) ->
    List<a, Sigma<&2, a, String, _ => V>>:
  match m:
    case MTip{}:
      acc
    case MLeaf{k, v}:
      (k, v) <> acc
    case MNode{p, l, r}:
      Map.to_list.go(a, V, l, Map.to_list.go(a, V, r, acc))

def Map.to_list(a, -V: Kind(a), m: Map<a, V>) -> List<a, Sigma<&2, a, String, _ => V>>:
  Map.to_list.go(a, V, m, [])

def Map.keys.go(a, -V: Kind(a), m: Map<a, V>, acc: List<&2, String>) -> List<&2, String>:
  match m:
    case MTip{}:
      acc
    case MLeaf{k, v}:
      k <> acc
    case MNode{p, l, r}:
      Map.keys.go(a, V, l, Map.keys.go(a, V, r, acc))

def Map.keys(a, -V: Kind(a), m: Map<a, V>) -> List<&2, String>:
  Map.keys.go(a, V, m, [])

def Map.values.go(a, -V: Kind(a), m: Map<a, V>, acc: List<a, V>) -> List<a, V>:
  match m:
    case MTip{}:
      acc
    case MLeaf{k, v}:
      v <> acc
    case MNode{p, l, r}:
      Map.values.go(a, V, l, Map.values.go(a, V, r, acc))

def Map.values(a, -V: Kind(a), m: Map<a, V>) -> List<a, V>:
  Map.values.go(a, V, m, [])

def Map.from_list.go(a, -V: Kind(a), kvs: List<a, Sigma<&2, a, String, _ => V>>, m: Map<a, V>) -> Map<a, V>:
  match kvs:
    case []:
      m
    case (k, v) <> t:
      Map.from_list.go(a, V, t, Map.set(a, V, m, k, v))

# A later entry wins.
def Map.from_list(a, -V: Kind(a), kvs: List<a, Sigma<&2, a, String, _ => V>>) -> Map<a, V>:
  Map.from_list.go(a, V, kvs, MTip{})

# Where both have a key, n wins.
def Map.union(a, -V: Kind(a), m: Map<a, V>, n: Map<a, V>) -> Map<a, V>:
  Map.from_list.go(a, V, Map.to_list(a, V, n), m)

# ---- Set ----

def Set() -> Data:
  Map<&2, Unit>

def Set.new() -> Set():
  Map.new(&2, Unit)

def Set.add(s: Set(), key: String) -> Set():
  Map.set(&2, Unit, s, key, Unit{})

def Set.has(s: Set(), key: String) -> Set() & Bool:
  Map.has(&2, Unit, s, key)

def Set.del(s: Set(), key: String) -> Set():
  Map.del(&2, Unit, s, key)

def Set.size(s: Set()) -> Nat:
  Map.size(&2, Unit, s)

def Set.to_list(s: Set()) -> List<&2, String>:
  Map.keys(&2, Unit, s)

def Set.from_list.go(keys: List<&2, String>, s: Set()) -> Set():
  match keys:
    case []:
      s
    case h <> t:
      Set.from_list.go(t, Set.add(s, h))

def Set.from_list(keys: List<&2, String>) -> Set():
  Set.from_list.go(keys, Set.new())

# ---- IO ----

type IO.OP<-R: Type> is Type:
  Emit{value: R}
  Halt{code: U32, message: String}
  Exit{code: U32}

# An action passes its result to a continuation, or ends the program.
def IO(-A: Type) -> Type:
  @-R: Type -> @k: (A -> IO.OP<R>) -> IO.OP<R>

def IO.pure(-A: Type, x: A) -> IO(A):
  R => k => k(x)

def IO.bind(-A: Type, -B: Type, m: IO(A), f: A -> IO(B)) -> IO(B):
  R => k => m(R, v => f(v, R, k))

def IO.die(-A: Type, code: U32, msg: String) -> IO(A):
  R => k => Halt{code, msg}

def IO.exit(code: U32) -> IO(Unit):
  R => k => Exit{code}

def IO.pass(-A: Type, r: Result<&1, &1, U32 & String, A>) -> IO(A):
  match r:
    case Done{v}:
      IO.pure(A, v)
    case Fail{(c, s)}:
      IO.die(A, c, s)

# Runs act, and dies if it fails.
def IO.try(-A: Type, act: IO(Result<&1, &1, U32 & String, A>)) -> IO(A):
  IO.bind(Result<&1, &1, U32 & String, A>, A, act, IO.pass(A))

def List.for_each(~a: Quant, ~A: Kind(a), ~f: A -> IO(Unit), xs: List<a, A>) -> IO(Unit):
  match xs:
    case []:
      IO.pure(Unit, Unit{})
    case h <> t:
      IO.bind(Unit, Unit, f(h), u => List.for_each(~a, ~A, ~f, t))

# ---- Effects: the process ----
#
# Effects are foreign defs, and handles are types without constructors. A checker needs only their types, so the file
# that the effects import does not exist.

def IO.print(text: String) -> IO(Unit):
  import "effects.c"

def IO.write(text: String) -> IO(Unit):
  import "effects.c"

def IO.print_err(text: String) -> IO(Unit):
  import "effects.c"

def IO.get_env(name: String) -> IO(Result<&1, &1, U32 & String, String>):
  import "effects.c"

def IO.args() -> IO(List<String>):
  import "effects.c"

def IO.args_bytes() -> IO(List<List<&2, U32>>):
  import "effects.c"

def Process.run(program: String, args: List<String>, input: String, max_output: U32, timeout_ms: U32) ->
    IO(Result<&1, &1, U32 & String, U32 & (String & String)>):
  import "effects.c"

def IO.random_u32() -> IO(Result<&1, &1, U32 & String, U32>):
  import "effects.c"

def IO.spawn(-A: Type, act: IO(A)) -> IO(Unit):
  import "effects.c"

def IO.sleep(ms: U32) -> IO(Unit):
  import "effects.c"

def IO.now() -> IO(Nat):
  import "effects.c"

def IO.thread_count() -> IO(U32):
  import "effects.c"

# ---- Effects: channels ----

law Chan:
  for -A: Type
  Data

def Chan.new(-A: Type, room: U32) -> IO(Chan(A)):
  import "effects.c"

def Chan.send(-A: Type, chan: Chan(A), value: A) -> IO(Result<&1, &1, A, Unit>):
  import "effects.c"

def Chan.recv(-A: Type, chan: Chan(A)) -> IO(Maybe<&1, A>):
  import "effects.c"

def Chan.try_send(-A: Type, chan: Chan(A), value: A, ms: U32) -> IO(Poll<&1, &1, Result<&1, &1, A, Unit>, A>):
  import "effects.c"

def Chan.try_recv(-A: Type, chan: Chan(A), ms: U32) -> IO(Poll<&1, &1, Maybe<&1, A>, Unit>):
  import "effects.c"

def Chan.close(-A: Type, chan: Chan(A)) -> IO(Unit):
  import "effects.c"

# ---- Effects: files ----

law File:
  Type

def File.open(path: String, mode: String) -> IO(Result<&1, &1, U32 & String, File>):
  import "effects.c"

def File.open_bytes(path: List<&2, U32>, mode: String) -> IO(Result<&1, &1, U32 & String, File>):
  import "effects.c"

def File.read(file: File, max: U32) -> IO(File & Result<&1, &1, U32 & String, String>):
  import "effects.c"

def File.read_line(file: File, max: U32) -> IO(File & Result<&1, &1, U32 & String, String>):
  import "effects.c"

def File.read_bytes(file: File, max: U32) -> IO(File & Result<&1, &1, U32 & String, List<&2, U32>>):
  import "effects.c"

def File.read_at(file: File, offset: U32, max: U32) -> IO(File & Result<&1, &1, U32 & String, List<&2, U32>>):
  import "effects.c"

def File.size(file: File) -> IO(File & Result<&1, &1, U32 & String, U32>):
  import "effects.c"

def File.write(file: File, data: String) -> IO(File & Result<&1, &1, U32 & String, Unit>):
  import "effects.c"

def File.write_bytes(file: File, data: List<&2, U32>) -> IO(File & Result<&1, &1, U32 & String, Unit>):
  import "effects.c"

def File.close(file: File) -> IO(Unit):
  import "effects.c"

# ---- Effects: the network ----

law Socket:
  Type

law Listener:
  Type

def TCP.listen(host: String, port: U32) -> IO(Result<&1, &1, U32 & String, Listener>):
  import "effects.c"

def TCP.accept(listener: Listener) -> IO(Listener & Result<&1, &1, U32 & String, Socket>):
  import "effects.c"

def TCP.try_accept(listener: Listener, ms: U32) ->
    IO(Listener & Poll<&1, &1, Result<&1, &1, U32 & String, Socket>, Unit>):
  import "effects.c"

def TCP.connect(host: String, port: U32) -> IO(Result<&1, &1, U32 & String, Socket>):
  import "effects.c"

def TCP.send(sock: Socket, data: String) -> IO(Socket & Result<&1, &1, (U32 & String) & List<&2, U32>, Unit>):
  import "effects.c"

def TCP.try_send(sock: Socket, data: String, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, (U32 & String) & List<&2, U32>, Unit>, List<&2, U32>>):
  import "effects.c"

def TCP.recv(sock: Socket, max: U32) -> IO(Socket & Result<&1, &1, U32 & String, Maybe<&1, String>>):
  import "effects.c"

def TCP.try_recv(sock: Socket, max: U32, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, U32 & String, Maybe<&1, String>>, Unit>):
  import "effects.c"

def TCP.send_bytes(sock: Socket, data: List<&2, U32>) ->
    IO(Socket & Result<&1, &1, (U32 & String) & List<&2, U32>, Unit>):
  import "effects.c"

def TCP.try_send_bytes(sock: Socket, data: List<&2, U32>, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, (U32 & String) & List<&2, U32>, Unit>, List<&2, U32>>):
  import "effects.c"

def TCP.recv_bytes(sock: Socket, max: U32) -> IO(Socket & Result<&1, &1, U32 & String, Maybe<&1, List<&2, U32>>>):
  import "effects.c"

def TCP.try_recv_bytes(sock: Socket, max: U32, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, U32 & String, Maybe<&1, List<&2, U32>>>, Unit>):
  import "effects.c"

def UDP.bind(host: String, port: U32) -> IO(Result<&1, &1, U32 & String, Socket>):
  import "effects.c"

def UDP.send_to(sock: Socket, host: String, port: U32, data: String) ->
    IO(Socket & Result<&1, &1, (U32 & String) & String, Unit>):
  import "effects.c"

def UDP.try_send_to(sock: Socket, host: String, port: U32, data: String, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, (U32 & String) & String, Unit>, String>):
  import "effects.c"

def UDP.send_bytes_to(sock: Socket, host: String, port: U32, data: List<&2, U32>) ->
    IO(Socket & Result<&1, &1, (U32 & String) & List<&2, U32>, Unit>):
  import "effects.c"

def UDP.try_send_bytes_to(sock: Socket, host: String, port: U32, data: List<&2, U32>, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, (U32 & String) & List<&2, U32>, Unit>, List<&2, U32>>):
  import "effects.c"

def UDP.recv_from(sock: Socket, max: U32) -> IO(Socket & Result<&1, &1, U32 & String, String & U32 & String>):
  import "effects.c"

def UDP.try_recv_from(sock: Socket, max: U32, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, U32 & String, String & U32 & String>, Unit>):
  import "effects.c"

def UDP.recv_bytes_from(sock: Socket, max: U32) ->
    IO(Socket & Result<&1, &1, U32 & String, String & U32 & List<&2, U32>>):
  import "effects.c"

def UDP.try_recv_bytes_from(sock: Socket, max: U32, ms: U32) ->
    IO(Socket & Poll<&1, &1, Result<&1, &1, U32 & String, String & U32 & List<&2, U32>>, Unit>):
  import "effects.c"

def Socket.close(socket: Socket) -> IO(Unit):
  import "effects.c"

def Listener.close(listener: Listener) -> IO(Unit):
  import "effects.c"

# ---- Effects: windows and audio ----

# A quadtree of colours.
type Image is Data:
  Pix{color: U32}
  Qua{tl: Image, tr: Image, bl: Image, br: Image}

type Tool is Data:
  Tool.Mouse{}
  Tool.Finger{force: F32, width: F32, height: F32}
  Tool.Pen{force: F32, tangential: F32, tilt_x: F32, tilt_y: F32, twist: F32}

type Event is Data:
  Key{code: U32, down: Bool}
  Text{text: String}
  Press{id: U32, tool: Tool, x: F32, y: F32, time: U32, button: U32, down: Bool}
  Move{id: U32, tool: Tool, x: F32, y: F32, time: U32}
  Leave{id: U32}
  Lost{id: U32}
  Look{dx: F32, dy: F32}
  Scroll{x: F32, y: F32, dx: F32, dy: F32}
  Focus{on: Bool}
  Close{}

law Window:
  Type

law Audio:
  Type

def Window.open(title: String, width: U32, height: U32) -> IO(Result<&1, &1, U32 & String, Window>):
  import "effects.c"

def Window.frame(window: Window, image: Image) -> IO(Window & Image & List<Event>):
  import "effects.c"

def Window.set_title(window: Window, title: String) -> IO(Window):
  import "effects.c"

def Window.grab(window: Window, on: Bool) -> IO(Window):
  import "effects.c"

def Window.close(window: Window) -> IO(Unit):
  import "effects.c"

def Audio.open(rate: U32) -> IO(Result<&1, &1, U32 & String, Audio>):
  import "effects.c"

def Audio.write(audio: Audio, samples: List<&2, F32>) -> IO(Audio & U32):
  import "effects.c"

def Audio.close(audio: Audio) -> IO(Unit):
  import "effects.c"

# ---- Concurrency ----

def IO.fork.go(-A: Type, act: IO(A), chan: Chan(A)) -> IO(Chan(A)):
  +c = chan
  job = IO.bind(A, Result<&1, &1, A, Unit>, act, v => Chan.send(A, c, v))
  IO.bind(Unit, Chan(A), IO.spawn(Result<&1, &1, A, Unit>, job), u => IO.pure(Chan(A), c))

# Starts act, and gives the channel on which its result will arrive.
def IO.fork(-A: Type, act: IO(A)) -> IO(Chan(A)):
  IO.bind(Chan(A), Chan(A), Chan.new(A, 1), IO.fork.go(A, act))

def IO.join.go(-A: Type, chan: Chan(A), got: Maybe<&1, A>) -> IO(A):
  match got:
    case None{}:
      IO.die(A, 1, "IO.join: the channel was closed")
    case Some{v}:
      IO.bind(Unit, A, Chan.close(A, chan), u => IO.pure(A, v))

def IO.join(-A: Type, +chan: Chan(A)) -> IO(A):
  IO.bind(Maybe<A>, A, Chan.recv(A, chan), IO.join.go(A, chan))

# Races act against a timer of ms milliseconds, on one channel.
def IO.within(-A: Type, ms: U32, act: IO(A)) -> IO(Maybe<&1, A>):
  work = IO.bind(A, Maybe<A>, act, v => IO.pure(Maybe<A>, Some{v}))
  timer = IO.bind(Unit, Maybe<A>, IO.sleep(ms), u => IO.pure(Maybe<A>, None{}))
  race = IO.bind(Chan(Maybe<A>), Chan(Maybe<A>), IO.fork(Maybe<A>, work), IO.fork.go(Maybe<A>, timer))
  IO.bind(Chan(Maybe<A>), Maybe<A>, race, c => IO.join(Maybe<A>, c))

# ---- Image ----

def Image.sink(img: Image) -> Unit:
  Unit{}

def Image.drop.join(a: Unit, b: Unit, c: Unit, d: Unit) -> Unit:
  match a, b, c, d:
    case Unit{}, Unit{}, Unit{}, Unit{}:
      Unit{}

# Takes the top k levels apart, and lets go of the rest whole.
def Image.free(+k: Nat, img: Image) -> Unit:
  match k, img:
    case 0n, _:
      Image.sink(img)
    case 1n+p, Pix{c}:
      Unit{}
    case 1n+p, Qua{w, x, y, z}:
      Image.drop.join(Image.free(p, w), Image.free(p, x), Image.free(p, y), Image.free(p, z))

def Image.drop(img: Image) -> Unit:
  Image.free(7n, img)

# ---- App ----

# view draws a state. tick takes a frame's events to the next state, or to None to quit.
type App<-S: Type> is Type:
  App{view: S -> Pair(S, Image), tick: List<Event> -> S -> IO(Maybe<S>)}

def App.next(-S: Type, window: Window, rest: Window -> S -> IO(Unit), next: Maybe<S>) -> IO(Unit):
  match next:
    case None{}:
      Window.close(window)
    case Some{s}:
      rest(window, s)

def App.turn(-S: Type, shown: Window & Image & List<Event>, tick: List<Event> -> S -> IO(Maybe<S>), state: S,
    rest: Window -> S -> IO(Unit)) -> IO(Unit):
  (w, i, es) = shown
  IO.bind(Unit, Unit, IO.pure(Unit, Image.drop(i)), u => IO.bind(Maybe<S>, Unit, tick(es, state), App.next(S, w, rest)))

def App.draw(-S: Type, window: Window, drawn: S & Image, tick: List<Event> -> S -> IO(Maybe<S>),
    rest: Window -> S -> IO(Unit)) -> IO(Unit):
  (s, i) = drawn
  IO.bind(Window & Image & List<Event>, Unit, Window.frame(window, i), x => App.turn(S, x, tick, s, rest))

def App.step(-S: Type, app: App<S>, window: Window, state: S, rest: Window -> S -> IO(Unit)) -> IO(Unit):
  App{v, t} = app
  App.draw(S, window, v(state), t, rest)

def App.loop(~S: Type, ~app: App<S>, fuel: Nat, window: Window, state: S) -> IO(Unit):
  match fuel:
    case 0n:
      Window.close(window)
    case 1n+p:
      App.step(S, app, window, state, w => s => App.loop(~S, ~app, p, w, s))

def App.run(~S: Type, ~app: App<S>, title: String, width: U32, height: U32, state: S) -> IO(Unit):
  opened = IO.try(Window, Window.open(title, width, height))
  IO.bind(Window, Unit, opened, w => App.loop(~S, ~app, 4294967295n, w, state))

def App.more(-S: Type, rest: S -> IO(Maybe<S>), next: Maybe<S>) -> IO(Maybe<S>):
  match next:
    case None{}:
      IO.pure(Maybe<S>, None{})
    case Some{s}:
      rest(s)

def App.fold(-S: Type, app: App<S>, events: List<Event>, state: S, rest: S -> IO(Maybe<S>)) -> IO(Maybe<S>):
  App{v, t} = app
  IO.bind(Maybe<S>, Maybe<S>, t(events, state), App.more(S, rest))

# Runs an app without a window, on one list of events for each frame.
def App.play(~S: Type, ~app: App<S>, frames: List<List<Event>>, state: S) -> IO(Maybe<S>):
  match frames:
    case []:
      IO.pure(Maybe<S>, Some{state})
    case h <> t:
      App.fold(S, app, h, state, s => App.play(~S, ~app, t, s))
