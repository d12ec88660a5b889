local function plots()
  return exile.world:entities({ id = "plot" })
end

local function state()
  return require("rules.siege").get()
end

local function pick(plot, word)
  test.use(plot)
  for number, choice in ipairs(test.menu.choices) do
    if choice.label:find(word) and not choice.disabled then
      test.choose(number)
      return true
    end
  end
  return false
end

local function live_a_night()
  test.press("call")
  while state().phase == "night" do
    test.advance(1)
  end
  if state().offer then
    test.request("boon", 1)
  end
end

test.case("a tower costs embers, and half of them come back", function()
  test.use(plots()[9])
  test.click("Ballista: 25")
  test.equal(state().embers, 35)
  test.equal(pick(plots()[9], "Raise"), true)
  test.near(plots()[9].data.tower:attribute("damage"), 1.55)
  test.equal(pick(plots()[9], "Raise"), false)
  pick(plots()[9], "Pull down")
  test.equal(state().embers, 35)
end)

test.case("without towers the lantern goes out", function()
  while state().phase == "day" do
    live_a_night()
  end
  test.equal({ state().phase, state().night }, { "lost", 2 })
end)

test.case("towers that are built and raised in turn last until the tenth dawn", function()
  local plan = {
    { 6, "Ballista" },
    { 7, "Ballista" },
    { 3, "Mortar" },
    { 2, "Ballista" },
    { 8, "Cairn" },
    { 6, "Raise" },
    { 7, "Raise" },
    { 1, "Mortar" },
    { 3, "Raise" },
    { 9, "Ballista" },
    { 2, "Raise" },
    { 4, "Cairn" },
    { 6, "Raise" },
    { 7, "Raise" },
    { 5, "Mortar" },
    { 1, "Raise" },
    { 2, "Raise" },
    { 6, "Raise" },
    { 7, "Raise" },
    { 2, "Raise" },
    { 9, "Raise" },
    { 9, "Raise" },
    { 9, "Raise" },
    { 3, "Raise" },
    { 1, "Raise" },
    { 5, "Raise" },
    { 3, "Raise" },
  }
  while state().phase == "day" do
    while plan[1] and pick(plots()[plan[1][1]], plan[1][2]) do
      table.remove(plan, 1)
    end
    live_a_night()
  end
  test.equal(state().phase, "won")
end)
