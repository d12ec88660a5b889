-- The Deserter's quests, one for the side area of each land.

exile.define.quest("sword_crypt", {
  name = "The Youngest",
  zone = "sword_crypt",
  giver = "deserter",
  optional = true,
  briefing = "A squad of us left the guard together, and I am the one who got away. The rest were given "
    .. "posts. Ansel was seventeen. He is in a crypt under the Sword Cliffs; look for a vortex, and "
    .. "let him off duty.",
  thanks = "He could never keep his boots dry. Thank you. Take his pay.",
  items = { gold = 80, bloodstone = 1 },
})

exile.define.quest("mothers_larder", {
  name = "The Cook",
  zone = "mothers_larder",
  giver = "deserter",
  optional = true,
  briefing = "Marl fed us on nothing for a month. They gave him to the Mother, to keep her larder. The way "
    .. "in is in the Sunken Market.",
  thanks = "He would have asked whether you had eaten.",
  items = { life_vial = 1, gold = 100 },
})

exile.define.quest("tannery", {
  name = "The Scout",
  zone = "tannery",
  giver = "deserter",
  optional = true,
  briefing = "Ilse went ahead to find us a way through the forest. Vashka found her first. There is a "
    .. "tannery behind Hunters' Folly.",
  thanks = "She found the way, you know. I used it.",
  items = { trail_boots = 1, dust = 20 },
})

exile.define.quest("powder_store", {
  name = "The Sapper",
  zone = "powder_store",
  giver = "deserter",
  optional = true,
  briefing = "Dunn blew the gate for us, and stayed to hold the fuse. What was left was put in charge of "
    .. "the powder store, off the Flooded Shaft. When he falls, run.",
  thanks = "Loud to the end. Good.",
  items = { bloodstone = 2, dust = 20 },
})

exile.define.quest("ossuary", {
  name = "The Chaplain",
  zone = "ossuary",
  giver = "deserter",
  optional = true,
  briefing = "Voss heard all our confessions and then made one of his own, to the Abbot. I do not hate him "
    .. "for it any more. He is under the Bell Yard.",
  thanks = "Perhaps I did still hate him. It is gone now, at any rate.",
  items = { star_amulet = 1, bone_relic = 1 },
})

exile.define.quest("hollow_skull", {
  name = "The Marksman",
  zone = "hollow_skull",
  giver = "deserter",
  optional = true,
  briefing = "Hask could hit a coin at three hundred paces, and missed me at thirty. They know that he "
    .. "meant to. He keeps watch from a skull beyond the Ribs.",
  thanks = "Did he miss you too? No? Then there was nothing left of him.",
  items = { garnet_ring = 1, gold = 300 },
})

exile.define.quest("drowned_hold", {
  name = "The Boatman",
  zone = "drowned_hold",
  giver = "deserter",
  optional = true,
  briefing = "Pike swore that he would get us over the river, and he got one of us over. Look under the "
    .. "Black Ice.",
  thanks = "He held the boat steady from below. I felt his hands let go.",
  items = { flask_belt = 1, bloodstone = 2 },
})

exile.define.quest("guardhouse", {
  name = "The Lieutenant",
  zone = "guardhouse",
  giver = "deserter",
  optional = true,
  briefing = "Aude knew that I dreamed, and signed my papers. For that she has the guardhouse by the Rose "
    .. "Walk, for ever.",
  thanks = "I was going to ask her something, when we were out. I have had a long time to get the words "
    .. "right.",
  items = { bone_relic = 2, dust = 40 },
})

exile.define.quest("sealed_nursery", {
  name = "The Pursuer",
  zone = "sealed_nursery",
  giver = "deserter",
  optional = true,
  briefing = "Rook was not one of us; he was the one whom we were running from. He guards the room where "
    .. "the Sovereign's own daughter slept, behind the Empty Court. She was the first name on the "
    .. "list.",
  thanks = "That is all of them. No, put that away; I am not on the list. I think that I will try being "
    .. "alive for a while.",
  items = { bloodstone = 4, bone_relic = 3 },
})
