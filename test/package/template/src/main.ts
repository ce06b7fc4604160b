import './probe';
import './game';
