local function monsters()
  return exile.world:entities({ kind = "monster", alive = true })
end

test.case("a cleared wave earns one boon, and the next is larger", { settings = { growth = 3 } }, function()
  test.press("call_wave")
  test.equal(#monsters(), 5)
  for _, monster in ipairs(monsters()) do
    monster:kill()
  end
  test.advance(0.5)
  test.request("boon", 1)
  test.request("boon", 1)
  test.equal(test.hero:stacks("might"), 1)
  test.advance(10)
  test.equal({ #monsters(), test.shown("waves").best }, { 8, 1 })
end)

test.case("death begins a new run and keeps the best", {}, function()
  test.play(45)
  local best = exile.state.best
  assert(best >= 1)
  test.hero:kill()
  test.request("rise")
  test.advance(0.5)
  test.equal(
    { test.hero.alive, #monsters(), test.shown("waves").wave, exile.state.best },
    { true, 0, 0, best }
  )
end)
