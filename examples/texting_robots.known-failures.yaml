# Written by --write-known-failures. Fill in a cause's `reason`, or add one to a case; rewriting keeps them.
# Written by --write-known-failures. Add a `reason:` to a cause or a case; rewriting keeps it.
version: 1
failures:
- cause: crawl-delay-splits-group
  link: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.4
  reason: ''
  cases:
  - id: crawl-delay-does-not-split-agents
    answers:
    - /a => allow
  - id: star-with-only-delay-joins-next-group
    answers:
    - /a => allow
- cause: empty-disallow-allows-all
  link: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
  reason: ''
  cases:
  - id: empty-disallow-does-not-beat-root
    answers:
    - / => allow
    - /a => allow
- cause: fragment-kept
  link: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
  reason: ''
  cases:
  - id: fragment-is-cut
    answers:
    - /a#x => allow
    - /a# => allow
    - /a#x#y => allow
    - /a#x?y => allow
    - /b?c#x => allow
  - id: fragment-is-not-searched
    answers:
    - /b#secret => disallow
    - /b?c#secret => disallow
- cause: groupless-rules-apply
  link: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
  reason: ''
  cases:
  - id: rules-without-group-are-ignored
    answers:
    - / => disallow
    - /a => disallow
- cause: query-apostrophe-encoded
  link: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
  reason: ''
  cases:
  - id: reserved-characters-in-allow
    answers:
    - /c?!&'()+,;=:@/?d => disallow
  - id: reserved-characters-match-themselves
    answers:
    - /c?!&'()+,;=:@/?d => allow
- cause: raw-specials-kept
  link: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.3
  reason: ''
  cases:
  - id: escaped-dollar-matches-raw-dollar
    answers:
    - /a-$ => allow
    - /a-$x => allow
    - /b$c => allow
  - id: escaped-specials-beside-real-ones
    answers:
    - /a*x$ => allow
    - /a*$ => allow
  - id: escaped-specials-in-allow
    answers:
    - /a?* => disallow
    - /b?$ => disallow
  - id: escaped-star-matches-raw-star
    answers:
    - /a-*.txt => allow
- cause: rejection
  reason: ''
  cases:
  - id: forty-stars-and-dollar
    answers:
    - /aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa => rejected
    - /aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa => rejected
    - /\{80:a\}b => rejected
    - /b => rejected
- cause: rule-hex-case-kept
  link: https://www.rfc-editor.org/rfc/rfc3986#section-2.1
  reason: ''
  cases:
  - id: lower-case-hex-in-rule
    answers:
    - /%C3%A9 => allow
    - /a%3Cb => allow
    - /c%2Fd => allow
- cause: unicode-spaces-trimmed
  link: https://www.rfc-editor.org/rfc/rfc9309#section-2.2
  reason: ''
  cases:
  - id: unicode-space-in-rule-is-encoded
    answers:
    - /a => disallow
    - /b => disallow
  - id: unicode-spaces-are-not-trimmed
    answers:
    - /a => disallow
    - /b => disallow
    - /c => disallow
    - /d => disallow
- cause: url-escapes-kept
  link: https://www.rfc-editor.org/rfc/rfc9309#section-2.2.2
  reason: ''
  cases:
  - id: bad-escape-does-not-stop-decoding
    answers:
    - /a%62/%FF => allow
  - id: decoded-letter-keeps-its-case
    answers:
    - /%61 => allow
  - id: decoded-query-meets-allow
    answers:
    - /a?%69d=%62 => disallow
    - /c?%31%2D%2E%5F%7E => disallow
    - /d%31%2D%2E%5F%7E => disallow
  - id: decoded-url-meets-allow
    answers:
    - /%6Fpen => disallow
  - id: decoded-url-meets-wildcards
    answers:
    - /a%2Epd%66 => allow
    - /x%61 => disallow
  - id: escaped-digits-in-url-are-decoded
    answers:
    - /%30%39 => allow
  - id: escaped-letters-in-url-are-decoded
    answers:
    - /%62%61%7A => allow
    - /b%61z => allow
    - /ba%7A/x => allow
    - /%51%5A => allow
  - id: escaped-marks-in-url-are-decoded
    answers:
    - /a%2Db => allow
    - /a%2Ec => allow
    - /a%5Fd => allow
    - /%7Ee => allow
  - id: escaped-query-letters-are-decoded
    answers:
    - /a?%69d=%62 => allow
  - id: escaped-query-marks-are-decoded
    answers:
    - /a?%31%2D%2E%5F%7E => allow
  - id: lower-case-escapes-in-url-are-decoded
    answers:
    - /%7a => allow
    - /z/%7e => disallow
    - /a?%6a => allow
    - /a?j=%5f => disallow
- cause: url-hex-case-kept
  link: https://www.rfc-editor.org/rfc/rfc3986#section-2.1
  reason: ''
  cases:
  - id: lower-case-hex-in-url
    answers:
    - /%c3%a9 => allow
    - /%C3%a9 => allow
    - /%c3%bc => allow
    - /a%3cb => allow
    - /c%2fd => allow
- cause: version-kept
  link: https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec
  reason: ''
  cases:
  - id: bare-slash-after-token-is-dropped
    answers:
    - /a => allow
  - id: tutorial-double-spaced
    answers:
    - BadBot /index.html => allow
  - id: version-after-token-is-dropped
    answers:
    - /a => allow
    - otherbot /a => allow
  - id: versioned-groups-merge
    answers:
    - /a => allow
    - /c => allow
  - id: versioned-token-matches-whole
    answers:
    - examplebot-news /a => allow
seen: 1b255620 57607326 515b2c0b 5ed28ffe c6b5cc5b d9e0bda0 dc75ca51 0183ebea 0bba6286 9db7fd70 fd8bbb1c bfc33a53 d2af6db4 6706aca7 7f81cb1c 814d77f3 e9c5099d b661e61e 149bf61b e364e112 1b95c4f4 64961023 482aae8f b7a59617 2b368d54 6fee7042 5b666538 6899a5c4 e3aabaa1 9bb4e05a 4c505c80 7125465d 8ddded3a 3c79e043 e278d492 7c9d1e5b 58bfcb89 1f85171c 263c86cf 6d46d7e9 8d88acf4 773a097f 7ffd28de f0ef2e68 94880e31 24a1fd39 f4dff6f3 0a67a103 256203be dd30d3de 3374d237 bb1a0868 3585525f dfb176a8 fdef7441 e696d73e d279d96d 7159a0b2 255645a0 499280b7 b88c30b8 aef0be57 6b3f083d e7da3768 034bc89d df31eeeb ee9268a5 805384bf a2540d6d 4df2b733 1fca2cc9 1482ed3e ff148f60 6392c5cc 23ca97c5 e7c13caf 51f35b6b 282ae266 58e62843 7cfdcb8e 77fcc49f 874e38f0 426fc6e9 0fecaecc e2b2fc47 efbfe5cd 8435a068 2b558cc5 b357826d 8b1aefc5 cb375c3f 70fea7ca 623c9212 d6f79b66 4b9a7653 d01cc11b aeb7cbd1 51e0d93c fd27b7ee 31751618 4fef977c 932fa09d 926cea9c e9f0fff6 cf9aa00d 16ffb07f 4a0653ec 6e1f8e9b 57dee028 43859984 923fa225 f6d08036 880c4e5f 66d3cec5 393450c7 70bc8dfb 74d73293 2f5e1886 34e29f14 8c84bc25 c9ba50cb 69339398 086980a4 b0268214 60553ebb 163d37a2 8f2a8986 dbfa17bf d1f3cb36 13fae4d8 53809e0c 1ee7d97d 7f1509f1 29d542e5 55fc61b0 258a3065 6df56203 49055bf3 a7484e98 0794db6b 485786fd 68c25c3d c335beb5 72e34a85 1a73f18a a8277958 0487432b 94c88337 e5bd2c60 9ac7b91b 987e4d3b d7d72cbf 19c5b408 66fa4cc5 4ac7cc23 86ce4ed8 afd8f40c 8d122e3b 99eeef61 da479cea 2a2ea1cf 62a920f3 dc3ea8ac e003453c 6d7bd63a be15e410 7f452740 5ef507b6 b170f8a1 12833f7c cbe310a6 c0d5b948 80d62fa8 82d08972 37ffe876 e9fb5415 e614d009 0871d7cc 853e23e4 4e0d0b4a 4da8f35c 97bd56cb b4b56d28 1dcf2068 fca1744b ed38b199 0122267b fbb55ad3 57066309 eca339e0 cd68da00 4e3425da 8625f082 54d40b4c dd706536 805c461d 5a3c48ff e780c0e6 07dde727 9083ea24 320d1216 bc6d7837 e1042c28 39e0f7f4 8da605d8 76b7192b 19da2dfa 09ace753 9b44b45d 99664c74 15e2d30b b1fa7d9b 447f9517 1afe71b0 bc51f6f6 2aa0104b a3d174d2 b862d287 7f728a31 733d28b5 b441c86c 39f0266b 258cd39c 1f5033ee fa9e4553 07327ed7 143f3aff 70f722f3 3067ef81 651ad0cb 32233d05 967d3266 6b13cee4 cb3d324e 669b1b4d c29ee672 95ade0ea 61d230e6 85541848 fe8c09f1 76964eec 51f83843 2427396f c7898c44 7b4d7225 ac3420f2 873f0b69 9b9ed95c c648370e 9dc00136 edb95020 0c92c314 22513f96 7718e610 9fed3e2f 6d37ce08 6f4681db 558142dd b56e6c95 ae725888 e5a5c311 74bd61fb 2913014f 0e716c9e 9bb2bf89 d4b74a2a 5635a482 dd55d887 5edb2fc3 57c3ab83 f41593b1 26eb51bc 3257a1ae b5c9a470 ee68f2cc 214a7e45 5c4f8434 1094056e e2daf799 1bdcc80f db1e01d6 034f7a57 1c5cc2c7 e17a9983 84da8d98 9bcc815d d1ea9d2b 704a372c 2911f465 9d7e47dc 043e0c77 3ba5efae 112659e1 56faacbd fa43bbc5 cf02dba3 ff84193d 624ac8ae c2832425 b206babb 90fcdb70 bb1c1e62 d541af8b 5494a0ba a8a92c41 4cc51284 9ede3bfc 4c6e0afb c5f866e9 bf31bd04 9b3af477 d2c50202 279dd14e 5a8d749b 3a483ec1 a8808589 b034d939 8f318192 b40f81d9 860c131e 0e712e42 ba1cf3bf 3a2b6686 0ee745e6 4f9c7bf6 31e1dd9b 6795166b 7b088632 59792cd0 ec91d13d 6a788db8 873a908b 871b2d28 5952bc08 6ad0b83b bf674ca2 67b3e5a4 5641ed9e 65fc9f7c 189ef726 abf97aaf e3af75aa c9f2608f b5cbd003 6fe205bd 79159142 37ee6677 2c926474 709b9f2a ca7b40da f1d4dca6 cefc5d65 2a0afd0d a0245711 e29f32ed a1a3f8ea f95d30b8 60a6b747 bd3acfeb 517a735c abd8c910 41476d4c ecfb0938 1894b926 1396ff86 00469291 9d17f9c3 9644b2a7 4f4a6d15 a5e7c9c0 5eb2ae19 80da781d 521e3120 8ea88a39 144685b4 47942e83 39225b3f da25d052 b892aa7f c4aa13d2 bc981261 a02735c8 a9640db1 9c26f65c c9da65e4 8a69e0f6 cea86be6 e156df04 cb391d0b 857d4284 9a2b9f55 56751016 ed8a30c9 e19fab92 c84fef3e ac08326c b843173c b330e60d f44d18cb b69f5e3d 4dc9adc7 7ab3669e 73a00fa9 10a4b98a 74abbdcb 72cc89b2 60a40310 790c8484 b4484f89 53f2a752 870bb1f6 8a49c950 5f5a7247 321fc822 da67611e 22bc63c9 965b7f27 2bc24914 baedfbdd 46a5dea2 0d2302f3 15bf24ec 1a7e603e a5d11ac2 3a705244 d2935077 72d0e343 d6561188 a100824c 048fa092 3dde79e4 899a755e 7a827807 2cce5bdc 4ad500f0 c84af3d1 8f5c8470 737ee707 1b6d66db 320c2f87 e7a315a9 74379562 15ec3f14 4c917530 6b66471c 94764e7b 4eee024e 5cd26989 46c64c09 a2573d4c 32110222 0af794ff 9a154d8f 72e2cfa2 4357571e 64ca4686 395c7135 39b66e74 2e73e4ec 90ee55b3 ee0dcf6c c56a2ce4 10cbcc9e 530b1362 17b58281 904d429f f1babbb3 2b7de504 3c6aa16a a3798c21 e87657bf c24eba07 3fdfbd6c 418e79ca c003d446 9a56b0e8 46e3f0d1 75e843d7 a057192d ddedd71a b3e9a115 e547c281 dc5f9e1f fef3bff4 c75e9fb0 17425f50 dd6141fc 924a24d0 a995c0d1 6cd13ef8 18fea36d 3711009c 73f4901c bf9cf124 8c523bf6 b5f889d0 790aec90 584644dd 77ba176d 256c2b49 57566709 1135554c 57f648e0 ae1b4942 9ef7a34b 1a8a37fd 2c211df5 d12acf96 c64b9149 59ac3c10 7a86fe1a 1ea26789 975a6e34 ca070c34 4b22658a a9b2efb3 149f1351 db4b2a4e 7ef22950 5c8e0187 44202e38 45e4438b 412cc471 caf3de34 ae9a9e79 f3472232 234db01b b6cbedb2 a0351a16 c6ad9b4a 39b24a30 6219b9ef caaaaae5 be2b9ac0 2527e33b 64ec61f6 2d0871c0 0c070077 58cb36a3 bde8f076 556bba4a b813c03d ba8d8e93 eda43fc8 5c81b0df 82703df4 e5da511d 9708fdab 8177de6e 7ef313b4 ed775b95 27f35b3c e1d7609e 2906b7e2 0884adaa 457b82be 3f4d73ab 72e26196 70a911a4 3d79748e 8ce788ae eb7a65ca fe534bca 9b0c9791 1a050875 9c64b6b8 b09c029a 79a0dedd 7cb8056a c4030a1c bc01d5f8 41f9a752 7dcecd45 96a79fbc 80142957 2b5dc961 601496e3 cee08cfa f378cbdd af5ee240 83631b46 2d81fa4a 07e5b918 f72b1af6 21850391 59b06048 d8d65aea 3c9f1703 ce68f05f 1b8dc9b9 a8b246a1 4006586d a948e98c 05ad00e4 416ef858 a88e118e 3d1c17fb 20cfd934 fb6c9355 cab4c0c0 18f45965 99139283 baf2528d 1f7de183 5a5f5c59 4a13dc54 ad36b9a3 eca9d56d 57c144a7 0423c4bf 7c1d099b 7ca75fbb ff24db71 24ddcd06 3d544a7b 0e3694ba 0d56e34a 1fae3757 2b9d5fda a73fbde8 83cbdb5c a6238a1f 406422ef 5a86df5c 7971e3e5 2dc8f27a e0a97f7a 8a76f60c f2e07230 ffc3f731 11811398 439011d2 653da9a8 7b06ea39 8e1f1b85 a7a870f4 82f81cdf ce5db069 8f9a58d7 275b1459 babca64a 0fdb74ee bdce06aa 148f21d7 b3cc30c9 acf1d2e5 21817722 4006ca0f 1c6b418e 0ce0fd9f 49ee526d d6b13a1a 1a2ada3a 31589c79 1213a539 44edb6ed d11d0a90 f2486afa 7fd75b45 789dccd6 e44aa299 6c274807 e2e31e2f 9afa272c 29d355e4 b634bc0a 15204296 7658a7c4 197e1db8 ddea201d de4cc3d2 b4fa01bb 284e8170 a6cbf8b8 83032562 a249560b cb7616ea cc2e6f40 853c5f02 4ec14d59 48e78148 87dab4e1 699dace8 8fb76fe5 02a621a9 66c8b5e7 d6c11772 833c8347 f7d44d8f c1932037 5ebb33cd 6d888a00 ad7e2cc6 68efedc2 bbf669f2 6e419549 ad9d4e57 93d26c9c 5a90c5bc c46305aa 9ef7c5ae e1175190 90a2a5b4 0e35e361 80cfd381 130570d6 0d6d9968 bbefab95 891faa0a c36720bf fd060f7f c7682fe6 1cfa7613 d4334802 326bf206 3422bf64 4a950c4b b41a4fb6 012a6b06 af5f21ec 406452a5 c56107fd 4c73e4db 814c2a04 70745d16 1b138025 4d36cbb3 3a816160 11cb0e6e 8779e4e3 f93fb9df 9015a096 dfce9b0a 970ea242 93627353 c243dc15 002e2ca8 daf78244 290ab855 4351d17f f6ba1401 d908d225 efb3aed3 4eb52d9b 44edefe3 d7e70f12 bd9e16b6 00ed8bb2 9c00326a acc339b2 ed067e40 03484b03 c060cd3b 0a3ca210 dc661c90 72b19cc5 5ca5a46a 912331a2 1ebbe0b6 ed392050 24ddcf89 4687766f 082717ce a8718cd9 b387d9f9 889879b3 27544fb6 d0b43853 9749634c 1d6a2e63 29c8d86a 53c2efff 3ea3f202 a5d4b1a2 4e7b9a35 f20d7ffd d9f49f8e 9e92a19c 71027e49 4828d027 109f3cd9 3040f671 ed3bbb93 e374a01f 5ad01d35 cff7780a c227ee31 8629003e d31972f7 1b8b5b73 050a1fbc 42bc3890 ac753cfa 8136a355 1e9b0cca 3733513a 1ff904d7 3ed2b811 f49c4da4 622068db b6f2a2ea fcdd5513 ca20406e 964b11ce dd87219d fd27e538 1efb9000 7223a229 a49a709c ed118cfc 21ab7def 8e47bf78 c96e1ba9 074a56b0 fa18acdf 89e49db2 cca57b85 231947c3 0768ff9c 7d25dd75 a6e8b41f b7cf7cdd 198edf3c 6d825ca7 2beaba8e 3da763de 67ae36c7 69265d1d d61592f5 a2d1acf6 6727b367 13f8aa86 acec4bab d558bbce b94bd6d4 23d38b3a 985f47a3 b248c76a dc1fa761 53bf7bf6
