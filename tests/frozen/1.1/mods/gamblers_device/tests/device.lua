local function find(id)
  for _, prop in ipairs(exile.world:entities({ kind = "prop" })) do
    if prop.id == id then
      return prop
    end
  end
end

test.case("gold buys one portal that lasts until death", { settings = { price = 100 } }, function()
  local gold = test.hero:give("gold", { count = 99 })
  test.use(find("base:map_device"))
  test.equal(test.menu.choices, {})

  gold:set_count(130)
  test.use(find("base:map_device"))
  test.choose(1)
  test.equal(gold.count, 30)
  for _ = 1, 2 do
    test.use(find("base:map_portal"))
    test.use(find("base:waypoint"))
  end
  test.use(find("base:map_portal"))
  test.hero:kill()
  test.request("rise")
  test.equal({ exile.world.id, find("base:map_portal") }, { "base:hideout" })
end)
