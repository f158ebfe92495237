spoken-executed =
    { $name } was sent out of town. { $side ->
        [mafia] That was a mafioso.
        [town] That was an honest citizen.
       *[unknown] { "" }
    }
