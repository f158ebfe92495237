### The messages of ../knowledge.ftl that a gentle table reads in other words.

known-choice =
    { $question ->
        [ask] 🔎 You investigated { $target }.
        [kill] 🦹 You targeted { $target }.
        [protect] 🩺 You protected { $target }.
        [save] 🧪 You saved { $target }.
        [first-lover] 💘 You picked { $target } as the first lover.
        [second-lover] 💘 You picked { $target } as the second lover.
        [hex] 🔮 You blocked { $target }'s vote.
        [shoot] 🤠 You rode after { $target }.
        [avenge] 🐾 You took { $target } along.
        [suspect] 🤔 You suspected { $target }.
        [runoff] 🗳️ Your vote in the run-off: { $target }
        [execute] 🗳️ Your vote: { $target }
        [try] 🗳️ Your vote: { $target }
        [break-tie] 🗳️ Your vote: { $target }
       *[other] { $icon } { $ability }: { $target }
    }
known-held-back =
    { $question ->
        [save] 🧪 You saved nobody.
        [avenge] 🐾 You took nobody along.
        [shoot] 🤠 You stayed at home.
        [kill] You chose nobody.
        [break-tie] You chose nobody.
       *[other] { $icon } { $ability }: not tonight.
    }
