### What a seat of Mafiáni has been told, under My role.

known-victim = The mafia chose { $name }.
known-no-victim = The mafia chose nobody.
known-choice =
    { $question ->
        [ask] 🔎 You investigated { $target }.
        [kill] 🔪 You targeted { $target }.
        [protect] 🩺 You protected { $target }.
        [save] 🧪 You saved { $target }.
        [first-lover] 💘 You picked { $target } as the first lover.
        [second-lover] 💘 You picked { $target } as the second lover.
        [hex] 🔮 You blocked { $target }'s vote.
        [shoot] 🔫 You shot at { $target }.
        [avenge] 🏹 You took { $target } down with you.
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
        [avenge] 🏹 You took nobody down with you.
        [shoot] 🔫 You held your fire.
        [kill] You chose nobody.
        [break-tie] You chose nobody.
       *[other] { $icon } { $ability }: not tonight.
    }
known-more = There is more under **Everything I know**.
known-page = Page { $page } of { $pages }
button-knowledge = Everything I know
button-known-back = Previous page
button-known-on = Next page
