### The messages of ../balance.ftl that a gentle table reads in other words.

balanced-first-night =
    { $mafia ->
        [meet] On the first night the mafia only meet.
       *[strike] The mafia kidnap from the first night on.
    }
