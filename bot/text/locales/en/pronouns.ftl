### Choosing to be called he, she or neither.

command-pronouns = pronouns
command-pronouns-about = Choose whether I call you he, she or neither, on all servers
button-pronouns = Pronouns
button-pronouns-he = He
button-pronouns-she = She
button-pronouns-neither = Neither
pronouns-now =
    { GENDER($holder) ->
        [he] I call you **he**.
        [she] I call you **she**.
       *[other] I use **neutral words** for you, such as “they”.
    }
pronouns-about = This is optional, and you can change it at any time. It applies on all servers, and other players will see it in how I talk about you.
