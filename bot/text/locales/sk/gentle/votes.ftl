### The messages of ../votes.ftl that a gentle table hears differently.

refused-last-person = Z ľudí už hráš len ty a o výsledok ide aj ostatným, takže hru ukončiť nemôžeš. Ak napíšeš `/mafiani leave` (po česky `odejít`), boti ju hneď dohrajú.
