/** What a campaign's veterans are called. It goes through a great many. */
export const VETERANS =
  `Spanner Tuesday Gravy Deacon Mumbles Halfpint Okoro Biscuit Vasquez Nan Pliers Lucky Dentist Kowal Sprocket Duchess
  Moth Haddock Brisket Tanaka Socks Parson Ratchet Mbeki Custard Winks Lefty Novak Pudding Sarge Gherkin Tiny Osei
  Crumb Banjo Weasel Iqbal Mittens Doc Rivet Sunday Petrov Chalky Bucket Auntie Fuse Marrow Dizzy Quiroga Toast
  Hinge Pigeon Lindqvist Nettle Domino Grit Ferret Abara Kipper Clamp Shovel Whisper Dumpling Reyes Tack Gasket
  Professor Mud Nakamura Pickle Solder Brogue Cinders Yilmaz Trout Wedge Button Mwangi Stoat Thimble`.split(/\s+/);
