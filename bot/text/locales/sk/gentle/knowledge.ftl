### The messages of ../knowledge.ftl that a gentle table hears differently.

known-victim = Cieľom únosu má byť { $name }.
known-choice =
    { $question ->
        [ask] 🔎 Preveruješ: { $target }
        [kill] 🦹 Tvoj cieľ únosu: { $target }
        [protect] 🩺 Pod tvojou ochranou: { $target }
        [save] 🧪 Vďaka tebe uniká mafii { $target }.
        [first-lover] 💘 Prvý zo zaľúbencov: { $target }
        [second-lover] 💘 Druhý zo zaľúbencov: { $target }
        [hex] 🔮 O hlas prichádza { $target }.
        [shoot] 🤠 Tvoj úlovok: { $target }
        [avenge] 🐾 S tebou odchádza: { $target }
        [suspect] 🤔 Tvoj tip na mafiána: { $target }
        [runoff] 🗳️ Tvoj hlas v druhom kole: { $target }
        [execute] 🗳️ Tvoj hlas: { $target }
        [try] 🗳️ Tvoj hlas: { $target }
        [break-tie] 🗳️ Tvoj hlas: { $target }
       *[other] { $icon } { $ability }: { $target }
    }
known-held-back =
    { $question ->
        [save] 🧪 Nikoho nezachraňuješ.
        [avenge] 🐾 Nikoho so sebou neberieš.
        [shoot] 🤠 Zostávaš doma.
        [kill] Nikoho nevyberáš.
        [break-tie] Nikoho nevyberáš.
       *[other] { $icon } { $ability }: dnes nie.
    }
