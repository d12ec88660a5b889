-- What the game relies on when it fades and layers the music.

local PIECES = {
  { "title_music_1", "title_music_2" },
  { "home_music_1", "home_music_2", "home_music_3" },
  { "explore_music_1", "explore_music_2", "explore_music_3", "explore_music_4", "battle_music" },
  { "boss_music", "boss_music_fury" },
}

test.case("the loops of a piece are of one length, so that they play in phase", {}, function()
  for _, ids in ipairs(PIECES) do
    local seconds = exile.get.sound(ids[1]).seconds
    for _, id in ipairs(ids) do
      local sound = exile.get.sound(id)
      test.equal({ id, sound.loops, sound.channel, sound.seconds }, { id, true, "music", seconds })
    end
  end
end)
