test.case("every translation has the holes of its text", {}, function()
  for text, translation in exile.sorted_pairs(exile.get.language("ru").texts) do
    test.equal(translation:match("{%d}"), text:match("{%d}"))
  end
end)
