## Why a reaction did not do what its player may have meant

vote-too-late = That ballot had already closed, so your last tap was not counted.
vote-not-yours = You have no vote on this ballot in { $channel }, so your reaction was not counted.
vote-not-here = Your reaction was not counted. Please press **Your move** to vote.
vote-stands = You removed an older reaction in { $channel }, and your vote has not changed. To vote for that emoji, tap it once more.
choice-stands = That tap only removed { $removed }. Your choice is still { $chosen }. To choose { $removed }, tap it once more.
votes-unread = I could not read the reactions that were made while I was away. If you voted or changed your choice meanwhile, please do it again under **My role**.
check-your-vote = If you tapped one of your older reactions while I was away, I could not see it. Please check your vote under **My role**.
vote-outlasts-reaction = Your reaction in { $channel } was removed while I was tidying up, but your vote stands. You can change or withdraw it under **My role**.
no-choice-stands = You have not chosen anyone yet. To choose an emoji that has your reaction already, tap it twice.
