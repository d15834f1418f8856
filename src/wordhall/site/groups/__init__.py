"""What classes and clubs share: a title, a code to join by, an owner, and the bin."""
