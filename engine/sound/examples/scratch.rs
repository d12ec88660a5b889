#[path = "../tests/common/mod.rs"]
mod common;
fn main() {
    let all: serde_json::Value =
        serde_json::from_str(&std::fs::read_to_string("/tmp/snd-scratch/s.json").unwrap()).unwrap();
    for (name, json) in all.as_object().unwrap() {
        eprint!("{name} ");
        let sound: exile_sound::Sound = common::record(json.clone());
        let t = std::time::Instant::now();
        let s = exile_sound::render(&sound, None).unwrap();
        println!("{name} {}", t.elapsed().as_secs_f64());
        std::fs::write(format!("/tmp/snd-scratch/w/{name}.wav"), s.to_wav()).unwrap();
    }
}
